// AGAL text as Adobe's AGALMiniAssembler scans it. Any text parses: what that assembler skips is kept as a stray,
// which is a warning in AGALMiniAssembler and an error in the strict assembler. syntax.ts has the result's types.

{
  const lines = [];
  let number = 0;
  let strays = null;
}

// Inside a rule with a display name Peggy keeps no record of what it expected, which would be most of its work.
Program "AGAL"
  = "\uFEFF"? Line|.., LineBreak| { return lines; }

Line
  = Space* mnemonic:Mnemonic? operands:Operands flags:Flags? unclosed:Unclosed? Comment? {
      number++;
      if (mnemonic || operands.length || flags || strays) lines.push({ start: offset(), end: range().end, number, mnemonic: mnemonic ?? "", operands: unclosed ? operands.concat(unclosed.flat()) : operands, flags, strays });
      strays = null;
    }

Mnemonic
  = $(WordCharacter WordCharacter WordCharacter)

Operands
  = Skipped* @(@Operand Skipped*)*

Operand
  = "vc"i "[" indexName:Name number:Number? component:IndexComponent? offset:("+" @$[0-9]|1..3|)? "]" swizzle:Swizzle {
      const { start, end } = range();
      return { start, end, name: text().slice(0, 2), number, swizzle, indirect: { name: indexName, component, offset: Number(offset) } };
    }
  / name:Name number:Number? swizzle:Swizzle {
      return { start: offset(), end: range().end, name, number, swizzle, indirect: null };
    }

Name
  = $([vofi]i [acostdip]i? [dD]?)

Number = digits:$[0-9]+ { return +digits; }

IndexComponent = "." @(Component / [XYZW] { return null; })

Swizzle
  = "." x:Component y:Component? z:Component? w:Component? {
      y ??= x;
      z ??= y;
      return x | (y << 2) | (z << 4) | ((w ?? z) << 6);
    }
  / "" { return 0xe4; }

Component
  = "x" { return 0; } / "y" { return 1; } / "z" { return 2; } / "w" { return 3; }

Skipped
  = [ \t,;] / Stray

Stray
  = (!"//" [^vofi<\n\r\f\v ,;\t]i)+ { (strays ??= []).push(range()); }

Unclosed
  = (("<"+ { (strays ??= []).push(range()); }) @Operands)+

Flags
  = "<" &((!"//" [^>\n\r\f\v])* ">") Between @(@Flag Between)*

Between = (!"//" [^a-zA-Z0-9_.+\-\n\r\f\v])*

Flag = [a-zA-Z0-9_.+\-]+ { return { start: offset(), end: range().end, word: text() }; }

Comment
  = "//" [^\n\r\f\v]*

WordCharacter = [a-zA-Z0-9_]
Space = [ \t]
LineBreak = "\r\n" / [\n\r\f\v]
