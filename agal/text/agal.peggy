// AGAL text as Adobe's AGALMiniAssembler scans it. Any text that ends in a line break parses: what that assembler
// skips is kept as a stray, which is a warning in AGALMiniAssembler and an error in the strict assembler.
// syntax.ts has the result's types.
//
// Peggy runs a regular expression on each character of a class and builds an array for each repetition, which would
// double the time that assembling takes. So `[set]` is spelt `&{ return next(SET); } .`, and `[set]|..n|` is spelt
// `&{ return skip(SET, n); }`.

{{
  function characters(pattern) {
    return { pattern, ascii: Uint8Array.from({ length: 128 }, (_, code) => pattern.test(String.fromCharCode(code))) };
  }

  function has(set, code) {
    return code < 128 ? set.ascii[code] === 1 : set.pattern.test(String.fromCharCode(code));
  }

  const SPACE = /* @__PURE__ */ characters(/[^\S\n\r\f\v]/);
  const SEPARATOR = /* @__PURE__ */ characters(/[^\S\n\r\f\v]|[,;]/);
  const WORD = /* @__PURE__ */ characters(/\w/);
  const DIGIT = /* @__PURE__ */ characters(/\d/);
  const LANE = /* @__PURE__ */ characters(/[xyzw]/);
  const FIRST_LETTER = /* @__PURE__ */ characters(/[vofi]/i);
  const SECOND_LETTER = /* @__PURE__ */ characters(/[acostdip]/i);
  const THIRD_LETTER = /* @__PURE__ */ characters(/d/i);
  const STRAY = /* @__PURE__ */ characters(/[^vofi<\s,;]/i);
  const FLAG = /* @__PURE__ */ characters(/[\w.+-]/);
  const IN_LINE = /* @__PURE__ */ characters(/[^\n\r\f\v]/);
}}

{
  const lines = [];
  let lineNumber = 0;
  let operands = [];
  let strays = null;

  function next(set) {
    return has(set, input.charCodeAt(peg$currPos));
  }

  function skip(set, most = input.length) {
    const limit = peg$currPos + most;
    let end = peg$currPos;
    while (end < limit && has(set, input.charCodeAt(end))) end++;
    peg$currPos = end;
    return true;
  }

  // Of the letters, the low two bits of the code are the lane. A short swizzle repeats its last letter.
  function lane(at) {
    return input.charCodeAt(at < peg$currPos ? at : peg$currPos - 1) & 3;
  }
}

Program
  = "\uFEFF"? (&. Line LineBreak)* { return lines; }

Line
  = &{ return skip(SPACE); } mnemonic:$&{ return skip(WORD, 3); } Operands flags:Flags? Unclosed? Comment? {
      const number = ++lineNumber;
      if (mnemonic || operands.length || flags || strays) {
        lines.push({ start: offset(), end: peg$currPos, number, mnemonic, operands, flags, strays });
        operands = [];
        strays = null;
      }
    }

// An instruction has at most three, so the last repetition is empty.
Operands
  = &{ return skip(SEPARATOR); } Item? Item? Item? Item*

Item
  = (Operand / Stray) &{ return skip(SEPARATOR); } { return null; }

Operand
  = name:Name number:Number? indirect:(&"[" &{ return number === null && /vc$/i.test(name); } @Index)? swizzle:Swizzle {
      operands.push({ start: offset(), end: peg$currPos, name, number: indirect ? indirect.number : number, swizzle, indirect });
    }

Index
  = "[" name:Name number:Number? component:("." @Component)? offset:("+" @$[0-9]|1..3|)? "]" {
      return { name, number, component, offset: +offset };
    }

// Adobe's assembler finds a capital here, and then cannot read it.
Component
  = [xyzw] { return lane(offset()); }
  / [XYZW] { return null; }

Name
  = $(&{ return next(FIRST_LETTER); } . &{ return skip(SECOND_LETTER, 1) && skip(THIRD_LETTER, 1); })

Number
  = &{ return next(DIGIT) && skip(DIGIT); } {
      let number = 0;
      for (let at = offset(); at < peg$currPos; at++) number = 10 * number + (input.charCodeAt(at) & 15);
      return number;
    }

Swizzle
  = "." &{ return next(LANE) && skip(LANE, 4); } {
      const at = offset();
      return lane(at + 1) | (lane(at + 2) << 2) | (lane(at + 3) << 4) | (lane(at + 4) << 6);
    }
  / "" { return 0xe4; }

Stray
  = (&{ return next(STRAY); } !"//" .)+ { (strays ??= []).push(range()); }

// Words after the ">" are flags too.
Flags
  = "<" inside:FlagItem* ">" after:(FlagItem / ">")* { return inside.concat(after).filter((item) => item.word); }

FlagItem
  = &{ return next(FLAG); } . &{ return skip(FLAG); } { return { start: offset(), end: peg$currPos, word: text() }; }
  / !">" !("/" "/") &{ return next(IN_LINE); } @.

// With no ">" to come, the scan for operands goes on.
Unclosed
  = ("<" Operands)+ { strays = [...(strays ?? []).filter(({ end }) => end <= offset()), range()]; }

Comment
  = "/" "/" &{ return skip(IN_LINE); }

LineBreak
  = "\n" / "\r\n" / [\r\f\v]
