import type {
  AbcClass,
  ClassTrait,
  Metadata,
  Method,
  MethodTrait,
  Namespace,
  SlotTrait,
  Trait,
  Traits,
} from "../../swf/abc/types.ts";
import { declareMethod, decompileMethod, standInFor } from "../code/method.ts";
import { mayBeDeclaredAsFunction } from "../code/preamble.ts";
import type { Code, Expression, Setting, Statement } from "../code/tree.ts";
import { namespaceValue, qualifiedName } from "../Library.ts";
import { isIdentifier, quote } from "../names.ts";
import { ANY, OBJECT, VOID } from "../types.ts";
import { braces, CodePrinter } from "./CodePrinter.ts";
import { printConstant } from "./ExpressionPrinter.ts";
import { type Initializers, takeInitializers } from "./initializers.ts";
import { References } from "./References.ts";

/** Tags that were orders to the compiler, which has carried them out, or notes for an editor. */
const SPENT_METADATA = /^(Embed|SWF|Frame|ExcludeClass|ResourceBundle|Inline|__go_to_\w+)$/;

const ACCESS = { package: "public", named: "public", internal: "internal", protected: "protected", private: "private" };

interface SetUp extends Initializers {
  printer: CodePrinter;
  /** What is left of the code. */
  lines: string[];
  hasVariables: boolean;
  texts: Map<Trait, string>;
  /** The variables that were declared as functions, with their declarations. */
  functions: Map<Trait, string>;
}

const paragraphs = (parts: readonly string[]): string[] => {
  const text = parts.filter(Boolean).join("\n\n");
  return text ? [text] : [];
};

const isSuperCall = (statement: Statement): boolean =>
  statement.kind === "expression" && statement.value.kind === "call" && statement.value.operands[0].kind === "super";

/** Writes a script as a file of ActionScript. */
export class FilePrinter {
  readonly warnings: Set<string> = new Set();
  readonly #references: References;
  readonly #tagsOf: (definition: AbcClass) => Metadata[];
  readonly #setting: Setting;
  readonly #privateKeys: ReadonlySet<string>;

  constructor(context: Pick<Setting, "library" | "types" | "script">, tagsOf: (definition: AbcClass) => Metadata[]) {
    this.#setting = {
      ...context,
      owner: undefined,
      isStatic: true,
      isInner: false,
      scopes: [],
      what: "",
      warnings: this.warnings,
    };
    this.#references = new References(context.library, context.types, context.script);
    this.#tagsOf = tagsOf;
    const namespaces = context.script.traits.map(({ namespace }) => namespace);
    this.#privateKeys = new Set(namespaces.filter(({ kind }) => kind === "private").map(({ key }) => key));
  }

  print(): string {
    const { script, library } = this.#setting;
    const references = this.#references;
    const setUp = this.#setUp(script, this.#setting, "the code outside its classes");
    const packages = new Map<string, string[]>();
    const outside: string[] = [];
    for (const trait of inOrder(script.traits, setUp)) {
      if (library.find(qualifiedName(trait))?.script !== script) continue;
      const isShared = trait.namespace.kind !== "private";
      const text = this.#trait(trait, this.#setting, isShared ? [this.#access(trait.namespace)] : [], setUp);
      const name = library.packageName(trait.namespace);
      if (!isShared) outside.push(text);
      else if (!packages.get(name)?.push(text)) packages.set(name, [text]);
    }
    if (packages.size === 0) packages.set("", []);
    const tail = [...outside, ...references.extras, setUp.lines.join("\n")].filter(Boolean);

    const blocks = [...packages].map(
      ([name, texts]) => `package ${name}${name && " "}${braces(this.#withImports(texts, name))}`,
    );
    return `${paragraphs([...blocks, ...this.#withImports(tail)])}\n`;
  }

  /** Each package block has imports of its own, and so has the rest of the file. */
  #withImports(texts: readonly string[], home?: string): string[] {
    if (texts.length === 0) return [];
    const { imports, openNamespaces } = this.#references;
    const words = new Set([...(texts.join().match(/[\p{ID_Continue}$]+/gu) ?? []), ...openNamespaces, "*"]);
    const isNeeded = (path: string): boolean => {
      const dot = path.lastIndexOf(".");
      return path.slice(0, dot) !== home && words.has(path.slice(dot + 1));
    };
    const heading = [...imports]
      .filter(isNeeded)
      .sort()
      .map((path) => `import ${path};`);
    for (const name of openNamespaces) heading.push(`use namespace ${name};`);
    return paragraphs([heading.join("\n"), ...texts]);
  }

  /** Runs `write` on a method's code or, if that cannot be read, on code that says so when it runs. */
  #attempt<T>(method: Method, setting: Setting, isFunction: boolean, write: (code: Code) => T): T {
    try {
      return write(decompileMethod(method, setting, isFunction));
    } catch (problem) {
      return write(standInFor(method, setting, problem));
    }
  }

  #setUp({ initializer, traits }: Traits, setting: Setting, what: string): SetUp {
    const { owner, isStatic, types } = setting;
    const isOwner = (object: Expression): boolean =>
      isStatic ? !!owner && object.type.instance === types.ofClass(owner) : object.kind === "this";
    return this.#attempt(initializer, { ...setting, what }, !isStatic, (code) => {
      // Only what comes before `super()` runs as early as a field's initializer.
      const count = isStatic ? code.body.length : code.body.findIndex(isSuperCall);
      const initializers = takeInitializers(code, traits, isOwner, count);
      const [first] = code.body;
      if (first && isSuperCall(first) && "value" in first && first.value?.operands.length === 1) code.body.shift();
      const texts = new Map<Trait, string>();
      const functions = new Map<Trait, string>();
      for (const [trait, value] of initializers.values) {
        const body: Statement[] = [{ kind: "expression", value }];
        const printer = new CodePrinter({ ...code, parameters: [], extra: undefined, body }, setting, this.#references);
        const type = types.of((trait as SlotTrait).type);
        const isFunction = !owner && mayBeDeclaredAsFunction(type) && !initializers.assigned.has(trait);
        if (isFunction && value.kind === "function" && value.code && !value.code.self) {
          functions.set(trait, printer.innerFunction(value.code, setting.library.identifier(trait.name)));
        } else texts.set(trait, printer.expression(value, type));
      }
      const printer = new CodePrinter(code, setting, this.#references);
      // A constructor may store to its instance's constants.
      if (!isStatic) initializers.assigned.clear();
      return { ...initializers, texts, functions, printer, hasVariables: printer.hasVariables, lines: printer.lines() };
    });
  }

  #access(namespace: Namespace): string {
    // What is internal to code outside the package block is in the file's private namespace.
    if (this.#privateKeys.has(namespace.key)) return "internal";
    return this.#references.isCustom(namespace) ? this.#references.namespace(namespace) : ACCESS[namespace.kind];
  }

  #trait(trait: Trait, setting: Setting, attributes: string[], setUp: SetUp | undefined): string {
    const tags = trait.metadata.filter(({ name }) => isIdentifier(name) && !SPENT_METADATA.test(name));
    let text: string;
    if (trait.kind === "class") {
      tags.push(...this.#tagsOf(trait.definition));
      text = this.#class(trait, attributes);
    } else if ("method" in trait) text = this.#function(trait, setting, attributes);
    else text = [...attributes, setUp?.functions.get(trait) ?? this.#variable(trait, setUp)].join(" ");
    return [...tags.map(printMetadata), text].join("\n");
  }

  #variable(trait: SlotTrait, setUp: SetUp | undefined): string {
    const { library, types } = this.#setting;
    const name = library.identifier(trait.name);
    const namespace = namespaceValue(trait);
    if (namespace)
      return `namespace ${name}${namespace.kind === "named" || (namespace.uri === "" && namespace.kind === "package") ? ` = ${quote(namespace.uri)}` : ""};`;
    const value = setUp?.texts.get(trait) ?? (trait.initial && printConstant(trait.initial.value, this.#references));
    const keyword = setUp?.assigned.has(trait) ? "var" : trait.kind;
    return `${keyword} ${name}:${this.#references.type(types.of(trait.type))}${value ? ` = ${value}` : ""};`;
  }

  #function({ kind, name, method, isOverride, isFinal }: MethodTrait, setting: Setting, attributes: string[]): string {
    const { owner, isStatic, library } = setting;
    const modifiers = [
      isOverride && !isStatic && "override",
      isFinal && !isStatic && "final",
      ...attributes,
      "function",
    ];
    const head = [...modifiers, kind !== "function" && kind, library.identifier(name)].filter(Boolean).join(" ");
    if (owner?.isInterface) {
      return `${head}${new CodePrinter(declareMethod(method, setting), setting, this.#references).signature()};`;
    }
    const what = [owner?.name, name].flatMap((part) => (part === undefined ? [] : library.identifier(part))).join(".");
    // Haxe's setters return a value, which nothing receives.
    return this.#attempt(
      kind === "set" ? { ...method, returns: VOID.name } : method,
      { ...setting, what },
      true,
      (code) => {
        const printer = new CodePrinter(code, setting, this.#references);
        return `${head}${printer.signature()} ${braces(printer.lines())}`;
      },
    );
  }

  #class({ definition }: ClassTrait, attributes: string[]): string {
    const { library, types } = this.#setting;
    const references = this.#references;
    const { isInterface, isDynamic, isFinal } = definition;
    const base = types.of(definition.base);
    const interfaces = [...new Set(definition.interfaces.map((name) => references.type(types.of(name))))].join(", ");
    const head = [
      ...attributes,
      isFinal && !isInterface && "final",
      isDynamic && !isInterface && "dynamic",
      isInterface ? "interface" : "class",
      library.identifier(definition.name),
      !isInterface && base !== ANY && base !== OBJECT && `extends ${references.type(base)}`,
      interfaces && `${isInterface ? "extends" : "implements"} ${interfaces}`,
    ];
    references.owner = definition;
    const body = isInterface ? this.#interfaceBody(definition) : this.#classBody(definition);
    references.owner = undefined;
    return `${head.filter(Boolean).join(" ")} ${braces(body)}`;
  }

  #interfaceBody(owner: AbcClass): string[] {
    const setting = { ...this.#setting, owner, isStatic: false };
    return owner.instance.traits
      .filter((trait) => "method" in trait)
      .map((trait) => this.#trait(trait, setting, [], undefined));
  }

  #classBody(owner: AbcClass): string[] {
    const name = this.#setting.library.identifier(owner.name);
    const [statics, instance] = [true, false].map((isStatic) => {
      const setting = { ...this.#setting, owner, isStatic };
      const traits = isStatic ? owner.statics : owner.instance;
      const setUp = this.#setUp(
        traits,
        setting,
        isStatic ? `the static code of ${name}` : `the constructor of ${name}`,
      );
      const fields: string[] = [];
      const methods: string[] = [];
      for (const trait of inOrder(traits.traits, setUp)) {
        const attributes = [this.#access(trait.namespace), ...(isStatic && !namespaceValue(trait) ? ["static"] : [])];
        ("method" in trait ? methods : fields).push(this.#trait(trait, setting, attributes, setUp));
      }
      return { ...setUp, fields: fields.join("\n"), methods };
    });
    // A `var` in a class's body would be a field.
    const staticCode = statics.hasVariables
      ? `private static function initialize$():void ${braces(statics.lines)}\ninitialize$();`
      : statics.lines.length > 0
        ? braces(statics.lines)
        : "";
    const parameters = instance.printer.parameters();
    const isNeeded = instance.lines.length > 0 || parameters !== "()";
    const constructorText = isNeeded ? `public function ${name}${parameters} ${braces(instance.lines)}` : "";
    return paragraphs([
      statics.fields,
      staticCode,
      instance.fields,
      constructorText,
      ...statics.methods,
      ...instance.methods,
    ]);
  }
}

/** Variables whose values are computed come last, in the order in which that is done. */
function inOrder(traits: readonly Trait[], { values }: Initializers): Trait[] {
  return [...traits.filter((trait) => !values.has(trait)), ...values.keys()];
}

function printMetadata({ name, entries }: Metadata): string {
  const texts = entries
    .filter(({ key }) => key === "" || isIdentifier(key))
    .map(({ key, value }) => `${key}${key && "="}${quote(value)}`);
  return texts.length === 0 ? `[${name}]` : `[${name}(${texts.join(", ")})]`;
}
