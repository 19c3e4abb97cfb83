// ActionScript 3. The nodes are described in ast.ts.
//
// Parsing is linear because no rule that can contain another statement or expression is ever tried twice at one
// place: once a rule has seen its opening token it succeeds or throws, through `fail`.

{{
import {
  applySuffixes, attachMetadata, foldOperators, MAX_BRANCHES, MAX_NESTING, ParseFailure, RESERVED_WORDS, sequenceOf,
  unescapeString, withTail,
} from "../build.ts";

const WORD = /[_$\p{ID_Start}][$\p{ID_Continue}]*/uy;
const WORD_PART = /[$\p{ID_Continue}]/uy;

// Peggy counts the braces in an action, even those in strings.
const OPEN_BRACE = '"{"';
const CLOSE_BRACE = '"}"';
}}

{
  let depth = 0;
  let lastWord = { start: -1, end: -1, name: "" };

  // These fill in `fields` itself, as V8 is slow to spread them into a new object.
  function span(fields = {}) {
    fields.start = offset();
    fields.end = peg$currPos;
    return fields;
  }

  function node(kind, fields = {}) {
    fields.kind = kind;
    return span(fields);
  }

  // Rule after rule tries the same word and the same blanks, so those are read here, and Peggy's position is moved.
  function findWord() {
    const start = peg$currPos;
    if (lastWord.start === start) return true;
    WORD.lastIndex = start;
    if (!WORD.test(input)) return false;
    lastWord = { start, end: WORD.lastIndex, name: input.slice(start, WORD.lastIndex) };
    return true;
  }

  // Passes over comments too, and gives false where a rarer space may follow.
  function skipBlanks() {
    for (;;) {
      const code = input.charCodeAt(peg$currPos);
      if (code === 32 || code === 9 || code === 10) peg$currPos++;
      else if (code !== 47 || !skipComment()) return code > 32 && code < 127;
    }
  }

  function skipComment() {
    const start = peg$currPos;
    const isBlock = input[start + 1] === "*";
    if (!isBlock && input[start + 1] !== "/") return false;
    const end = input.indexOf(isBlock ? "*/" : "\n", start + 2);
    if (isBlock && end < 0) throw ParseFailure.expected('"*/"', input, input.length);
    peg$currPos = end < 0 ? input.length : isBlock ? end + 2 : end;
    options.onComment({ start, end: peg$currPos });
    return true;
  }

  function directive(found) {
    options.directives.set(found.start, found);
    return found;
  }

  function fail(expected) {
    throw ParseFailure.expected(expected, input, range().end);
  }
}

File = body:Statements _ (!. / "" { fail("a statement or a definition") }) { return body; }

// Statements and definitions

Statements = body:(_ @Statement)* { return attachMetadata(body); }

Statement = Enter @AnyStatement Leave / Retreat

Body = _ @(Statement / "" { fail("a statement") })

AnyStatement
  = Block
  / ";" { return node("Empty"); }
  / Metadata
  / Definition
  / &[bcdfiprstuw] @KeywordStatement
  / Configuration
  / label:Identifier _ ":" !":" body:Body { return node("Labeled", { body }); }
  / expression:Expression End { return node("ExpressionStatement", { expression }); }

KeywordStatement
  = If / For / Switch / Try / Package
  / "return" Boundary value:(SameLine @Expression)? End { return node("Return", { value }); }
  / "throw" Boundary value:RequiredExpression End { return node("Throw", { value }); }
  / ("break" / "continue") Boundary (SameLine Identifier)? End { return node("Jump"); }
  / "while" Boundary test:Condition body:Body { return node("While", { test, body }); }
  / "do" Boundary body:Body _ ("while" / "" { fail('"while"') }) test:Condition (_ ";")? {
      return node("DoWhile", { test, body });
    }
  / "import" Boundary _ path:DottedName wildcard:(_ "." _ "*")? End {
      return node("Import", { path, wildcard: wildcard !== null });
    }
  / "use" Boundary _ "namespace" Boundary namespaces:(_ @Path)|1.., _ ","| End {
      return node("UseNamespace", { namespaces });
    }
  / "with" Boundary subject:Condition close:Here body:Body { return node("With", { subject, close, body }); }
  / "include" _ path:String (SameLine ";")? { return directive(node("Include", { path: path.value })); }
  / "default" _ "xml" _ "namespace" _ "=" value:RequiredExpression End { return node("DefaultNamespace", { value }); }

End "a semicolon"
  = _ ";"
  / &(SameLine ("\n" / "//" / "/*" / "}" / ("else" / "while") Boundary / !.))
  / _ { fail('";" or the end of the line') }

Block = "{" body:Statements CloseBrace { return node("Block", { body }); }

RequiredBlock = _ @(Block / "" { fail(OPEN_BRACE) })

Condition = OpenParen @RequiredExpression CloseParen

// A list rather than a recursion, so that a long run of `else if` is not deep nesting.
If = branches:IfBranch|1.., _ "else" Boundary _| otherwise:(_ "else" Boundary @Body)? {
  if (branches.length > MAX_BRANCHES) throw ParseFailure.tooManyBranches(offset());
  return node("If", { branches, otherwise });
}

IfBranch = "if" Boundary test:Condition body:Body { return { test, body }; }

For = "for" Boundary each:(_ "each" Boundary)? _ open:Here OpenParen _ head:ForHead CloseParen body:Body {
  if (head.keyword) return node("ForIn", { each: each !== null, open, ...head, body });
  if (each) throw ParseFailure.expected('"in"', input, head.init?.end ?? open + 1);
  return node("For", { init: null, ...head, body });
}

// Only what follows its first operand tells which kind of loop it is.
ForHead
  = target:LoopVariable rest:ForInRest { return { target, ...rest }; }
  / init:Variables steps:ForSteps { return { init, ...steps }; }
  / first:Unary @(
      rest:ForInRest { return { target: first, ...rest }; }
      / operations:Operations tail:Tail? more:MoreExpressions steps:ForSteps {
          return { init: sequenceOf(withTail(foldOperators(first, operations), tail), more), ...steps };
        }
    )
  / ForSteps

LoopVariable = keyword:VariableKeyword _ declarator:BareDeclarator {
  return node("Variables", { attributes: [], keyword, declarators: [declarator] });
}

ForInRest = _ keyword:In collection:RequiredExpression { return { keyword, collection }; }

ForSteps = Semicolon _ test:Expression? Semicolon _ update:Expression? { return { test, update }; }

In = "in" Boundary { return span(); }

Switch = "switch" Boundary subject:Condition _ ("{" / "" { fail(OPEN_BRACE) }) cases:(_ @Case)* CloseBrace {
  return node("Switch", { subject, cases });
}

Case = test:("case" Boundary @RequiredExpression / "default" Boundary { return null; }) Colon body:Statements {
  return span({ test, body });
}

Try = "try" Boundary block:RequiredBlock catches:(_ @Catch)* finalizer:(_ "finally" Boundary @RequiredBlock)? {
  return node("Try", { block, catches, finalizer });
}

Catch = "catch" Boundary OpenParen _ parameter:BareDeclarator CloseParen body:RequiredBlock {
  return span({ parameter, body });
}

Package = "package" Boundary name:(_ @DottedName)? block:RequiredBlock {
  return node("Package", { name: name ?? "", block });
}

Configuration
  = constant:QualifiedName
    &(_ ("{" / Metadata / Attributes DefinitionKeyword / "import" Boundary) / SameLine !BinaryOperator Word)
    (_ Metadata)* body:Body {
      return directive(node("Configuration", { constant, body }));
    }

Metadata
  = "[" _ name:Word entries:(_ "(" @(_ @MetadataEntry)|.., _ ","| (_ ",")? _ ")")? MetadataEnd {
      return node("Metadata", { name: name.name, entries: entries ?? [] });
    }

// Adobe's compiler read a tag as an array literal, so above a definition it passed over members such as `[Tag().x]`.
MetadataEnd
  = _ "]" (_ ";" / &(_ [[A-Za-z_$}]))
  / (_ "." _ Word)+ _ "]" &(_ (Metadata / Attributes DefinitionKeyword))

MetadataEntry = key:(@Word _ "=" _)? value:(text:String { return text.value; } / $[-#.A-Za-z0-9_]+) {
  return { key: key?.name ?? "", value };
}

Definition = attributes:Attributes &DefinitionKeyword definition:(
    variables:Variables End { return variables; } / FunctionDeclaration / Class / Namespace
  ) {
    definition.attributes = attributes;
    return span(definition);
  }

Attributes = (@Modifier _ / !NamespaceStart @Identifier SameLine)*

Modifier
  = ("public" / "private" / "protected" / "internal" / "static" / "override" / "final" / "dynamic" / "native")
    Boundary { return span({ name: text() }); }

DefinitionKeyword = ("var" / "const" / "class" / "interface") Boundary / "function" Boundary _ Word / NamespaceStart

NamespaceStart = "namespace" Boundary SameLine @Word

Namespace = name:NamespaceStart value:(_ "=" _ @(String / Path))? End { return node("Namespace", { name, value }); }

Variables = keyword:VariableKeyword declarators:(_ @Declarator)|1.., _ ","| {
  return node("Variables", { attributes: [], keyword, declarators });
}

VariableKeyword = ("var" / "const") Boundary { return span({ name: text() }); }

Declarator = declarator:BareDeclarator value:(_ "=" @RequiredAssignment)? {
  declarator.value = value;
  return span(declarator);
}

BareDeclarator = name:(Identifier / "" { fail("a name") }) annotation:Annotation? {
  return span({ name, annotation, value: null });
}

Class
  = keyword:$("class" / "interface") _ name:(Identifier / "" { fail("a name") })
    bases:(_ "extends" Boundary @TypeList)? interfaces:(_ "implements" Boundary @TypeList)? block:RequiredBlock {
      return node("Class", {
        isInterface: keyword === "interface", name, bases: bases ?? [],
        interfaces: interfaces ?? [], block,
      });
    }

FunctionDeclaration
  = "function" _ accessor:(@$("get" / "set") Boundary _ &Word)? name:Word signature:Signature
    body:(_ @Block / End { return null; }) {
      return node("FunctionDeclaration", { accessor, name, ...signature, body });
    }

Signature = _ open:Here OpenParen parameters:(_ !")" @Parameter)|.., _ ","| CloseParen close:Here annotation:Annotation? {
  return { open, parameters, close, annotation };
}

Parameter = rest:("..." _)? declarator:Declarator {
  declarator.rest = rest !== null;
  return span(declarator);
}

// Types

Annotation = _ ":" _ @(Type / "" { fail("a type") })

TypeList = (_ @(Type / "" { fail("a type") }))|1.., _ ","|

Type
  = VectorType
  / name:("*" / @"void" Boundary / DottedName) { return span({ name, element: null }); }

VectorType = "__AS3__.vec."? "Vector" _ "." _ element:TypeArgument { return span({ name: "Vector", element }); }

TypeArgument = "<" Enter _ @(Type / "" { fail("a type") }) _ (">" / "" { fail('">"') }) Leave

DottedName = head:Identifier tail:(_ "." _ @Word)* { return [head, ...tail].map((part) => part.name).join("."); }

Path = name:DottedName { return node("Path", { name }); }

// Expressions

Expression = head:Assignment more:MoreExpressions { return sequenceOf(head, more); }

MoreExpressions = (_ "," @RequiredAssignment)*

RequiredExpression = _ @(Expression / "" { fail("an expression") })

RequiredAssignment = _ @(Assignment / "" { fail("an expression") })

Assignment = Enter @AnyAssignment Leave / Retreat

AnyAssignment = head:Unary operations:Operations tail:Tail? { return withTail(foldOperators(head, operations), tail); }

Tail = _ @(ConditionalTail / AssignmentTail)

ConditionalTail = "?" whenTrue:RequiredAssignment Colon whenFalse:RequiredAssignment { return { whenTrue, whenFalse }; }

AssignmentTail = &[-=><&|+*/%^] operator:$((">>>" / ">>" / "<<" / "&&" / "||" / [-+*/%&|^])? "=") value:RequiredAssignment {
  return { operator, value };
}

// One flat list for all binary operators; `foldOperators` applies their precedence.
Operations = (_ @Operation)*

Operation = &[-=!&|<>+*/%^ia] operator:$BinaryOperator _ right:(Unary / "" { fail("an expression") }) {
  return { operator, operatorStart: offset(), right };
}

BinaryOperator
  = [=!] "=" "="?
  / ("&&" / "||" / ">>>" / ">>" / "<<") !"="
  / "<" !"<" "="?
  / ">" !">" "="?
  / ("+" !"+" / "-" !"-" / "&" !"&" / "|" !"|" / [*/%^]) !"="
  / ("instanceof" / "in" / "is" / "as") Boundary

Unary
  = &[-+~!tdv] operator:$("++" / "--" / [-+~!] / ("typeof" / "delete" / "void") Boundary) Enter
    _ operand:(Unary / "" { fail("an expression") }) Leave {
      const isUpdate = operator === "++" || operator === "--";
      return node(isUpdate ? "Update" : "Unary", { operator, operand, prefix: true });
    }
  / head:Primary suffixes:Suffix* operator:(SameLine @$("++" / "--"))? {
      const operand = applySuffixes(head, suffixes);
      return operator === null ? operand : node("Update", { operator, operand, prefix: false });
    }

Suffix = ![,;)] !MetadataBelow _ &[.[(] @(Dot / Index / Arguments)

MetadataBelow = SameLine ("\n" / "//") _ Metadata &(_ (Metadata / Attributes DefinitionKeyword))

Dot
  = ".." _ selector:Selector { return node("Query", { ...selector, isDeep: true }); }
  / "." _ qualifier:(@Qualifier _ "::" _)? name:Word !(_ "::") {
      return qualifier?.name === "*"
        ? node("Query", { name: name.name, key: null, qualifier, isAttribute: false, isDeep: false })
        : node("Member", { name, qualifier });
    }
  / "." _ "(" test:RequiredExpression CloseParen { return node("Filter", { test }); }
  / "." _ selector:Selector { return node("Query", selector); }

// What E4X adds to a name: `@a`, `*`, `ns::*`, `@[key]` and `ns::[key]`.
Selector
  = at:("@" _)? qualifier:(@Qualifier _ "::" _)?
    last:(@Word / "*" { return { name: "*" }; } / &{ return at || qualifier; } @Index) {
      return { name: last.name ?? null, key: last.key ?? null, qualifier, isAttribute: at !== null, isDeep: false };
    }

Qualifier = name:$(Word / "*") { return node("Name", { name, qualifier: null }); }

Index = "[" key:RequiredExpression CloseBracket { return node("Index", { key }); }

Arguments = "(" args:(_ !")" @RequiredAssignment)|.., _ ","| CloseParen { return node("Call", { open: offset(), args }); }

Primary
  = Number / String / ArrayLiteral / This / New
  / Parenthesized
  / vector:VectorType { return node("VectorType", { vector }); }
  / Name
  / ("true" / "false" / "null") Boundary { return node("Keyword", { word: text() }); }
  / "super" Boundary { return node("Super"); }
  / "function" Boundary name:(_ @Identifier)? signature:Signature body:RequiredBlock {
      return node("FunctionExpression", { name, ...signature, body });
    }
  / "{" properties:(_ @((ConfiguredProperty _)+ @Property? / Property))|.., _ ","| (_ ",")? CloseBrace { return node("ObjectLiteral", { properties }); }
  / "/" pattern:$("\\" [^\n] / "[" ("\\" [^\n] / [^\]\\\n])* "]" / [^/[\\\n])+ "/" flags:$[a-z]* {
      return node("RegExp", { pattern, flags });
    }
  / XmlLiteral
  / &([@*] / Word _ "::") selector:Selector { return node("Query", { ...selector, object: null }); }

This = "this" Boundary { return node("This"); }

Name = QualifiedName / name:Identifier !(_ "::") { return node("Name", { name: name.name, qualifier: null }); }

QualifiedName = !"*" qualifier:Qualifier _ "::" _ name:Word {
  return directive(node("Name", { name: name.name, qualifier }));
}

New
  = "new" _ element:TypeArgument _ array:(ArrayLiteral / "" { fail('"["') }) {
      return node("VectorLiteral", { element, array });
    }
  / "new" Boundary Enter _ head:(Primary / "" { fail("a class") }) Leave
    suffixes:(!MetadataBelow _ @(Dot / Index))* call:(_ @Arguments)? {
      return node("New", { callee: applySuffixes(head, suffixes), open: call?.open ?? null, args: call?.args ?? [] });
    }

ArrayLiteral = "[" elements:(_ (ConfiguredElement _)* @Element?)|.., _ ","| CloseBracket {
  return node("ArrayLiteral", { elements: elements.filter((element) => element !== null) });
}

// Meshes are written as lists of hundreds of thousands of plain numbers, so those skip the operator rules.
Element = @Number &[,\]] / Assignment

Property
  = key:(String / Number / Word) Colon value:RequiredAssignment { return { key, value }; }
  / computed:Parenthesized Colon value:RequiredAssignment { return { key: computed, computed, value }; }

// `CONFIG::debug item,` takes its comma along. The text is parsed again once it has been kept or left out.
ConfiguredElement = constant:ItemCondition RequiredAssignment (_ ",")? { directive(node("Item", { constant })); }

ConfiguredProperty = constant:ItemCondition (Property / "" { fail("a property") }) (_ ",")? {
  directive(node("Item", { constant }));
}

ItemCondition = &[A-Za-z_] @QualifiedName _ !BinaryOperator &(Word / ["'{0-9])

Parenthesized = "(" expression:RequiredExpression CloseParen { return node("Parenthesized", { expression }); }

// XML is checked only as far as finding its end and its `{holes}` needs. The run time parses it.
XmlLiteral
  = content:XmlText { return node("XmlLiteral", { holes: [], content }); }
  / XmlDeclarations holes:Xml { return node("XmlLiteral", { holes: holes.flat(Infinity).filter(Boolean), content: null }); }

XmlDeclarations = ("<?" (!"?>" .)* "?>" [ \t\n]* &"<")*

// The usual way to write a string of several lines, such as a shader.
XmlText = CharacterData / "<" Word? [ \t\n]* ">" [ \t\n]* @(CharacterData / PlainText) [ \t\n]* "</" Word? ">"

CharacterData = "<![CDATA[" @((!"]]>" .)* { return span(); }) "]]>"

PlainText = ([ \t\n]* [^<&{ \t\n]+)+ { return span(); }

Xml
  = (CharacterData / "<!--" (!"-->" .)* "-->" / "<?" (!"?>" .)* "?>") { return []; }
  / "<" ![/ =<] @TagParts @("/>" { return []; } / ">" @XmlContent / "" { fail('">"') })

TagParts = (Hole / ('"' [^"]* '"' / "'" [^']* "'" / !"/>" [^<>"'{]) { return null; })*

XmlContent
  = Enter @([^<{]+ { return null; } / Hole / Xml)* @("</" @TagParts ">" / "" { fail("a closing XML tag") }) Leave

Hole = "{" expression:RequiredExpression CloseBrace { return span({ expression }); }

// Tokens

Number "a number"
  = ("0" [xX] [0-9a-fA-F]+ / ([0-9]+ ("." [0-9]*)? / "." [0-9]+) ([eE] [-+]? [0-9]+)?) {
      const { start, end } = range();
      return { kind: "Number", start, end, value: Number(text()) };
    }

String "a string"
  = ('"' ([^"\\\n]+ / "\\" .)* ('"' / "" { fail("the closing quote") })
  / "'" ([^'\\\n]+ / "\\" .)* ("'" / "" { fail("the closing quote") })) {
      return node("String", { value: unescapeString(text().slice(1, -1)) });
    }

Identifier = @word:Word !{ return RESERVED_WORDS.has(word.name); }

Word "a name" = &{ return findWord(); } . {
  peg$currPos = lastWord.end;
  return lastWord;
}

Boundary = !{
  WORD_PART.lastIndex = peg$currPos;
  return WORD_PART.test(input);
}

// These count the depth of nesting. `Retreat` undoes an `Enter` whose rule did not match, and never matches itself.
Enter = &{ if (++depth > MAX_NESTING) throw ParseFailure.tooDeep(range().end); return true; }
Leave = &{ depth--; return true; }
Retreat = Leave !"" .

Here = "" { return offset(); }

OpenParen = _ ("(" / "" { fail('"("') })
CloseParen = _ (")" / "" { fail('")"') })
CloseBracket = _ ("]" / "" { fail('"]"') })
CloseBrace = _ ("}" / "" { fail(CLOSE_BRACE) })
Colon = _ (":" / "" { fail('":"') })
Semicolon = _ (";" / "" { fail('";"') })

_ "space" = &{ return skipBlanks(); } / (Space &{ skipBlanks(); return true; })*

SameLine "space" = $(Space+ / "/*" (!"*/" [^\n])* "*/")*

Space = [ \t\v\f\u00a0\u2000-\u200a\u3000\ufeff] / "\u200b" { options.oddSpaces.add(offset()); }
