// Random bytecode that Flash would verify, and a plain interpreter that says what it does. A method's one parameter is
// a function that it reports values to, and that answers with a number or an error.

const REGISTERS = [2, 3, 4];
const ERRORS = { RangeError, TypeError, "*": Object };

const OPERATORS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  add_i: (a, b) => ((a | 0) + (b | 0)) | 0,
  multiply_i: Math.imul,
  bitxor: (a, b) => a ^ b,
  urshift: (a, b) => a >>> b,
};
const UNARY = {
  increment: (a) => a + 1,
  decrement_i: (a) => ((a | 0) - 1) | 0,
  convert_i: (a) => a | 0,
  convert_u: (a) => a >>> 0,
};
const COMPARISONS = {
  iflt: (a, b) => a < b,
  ifnge: (a, b) => !(a >= b),
  ifstricteq: (a, b) => a === b,
  ifne: (a, b) => a !== b,
};

/** `random(n)` gives a whole number below `n`. */
export function randomMethod(random) {
  const pick = (items) => items[random(items.length)];
  const count = 2 + random(9);
  const depth = random(3);
  let labels = 0;
  const report = (argument) => [["getlocal", 1], ["pushnull"], ...argument, ["call", 1]];

  /** Code that leaves one value more on the stack. `isSafe` code cannot throw. */
  function value(size, isSafe) {
    const inner = () => value(size - 1, isSafe);
    const [a, b] = [`a${labels++}`, `b${labels++}`];
    const register = pick(REGISTERS);
    const leaves = [() => [["pushbyte", random(7) - 2]], () => [["getlocal", register]]];
    if (size <= 0 || isSafe) return pick(leaves)();
    return pick([
      () => [...report(inner()), ["convert_i"]],
      () => [...inner(), ...inner(), [pick(Object.keys(OPERATORS))]],
      () => [...inner(), ...inner(), ["swap"], ["subtract"]],
      () => [...inner(), [pick(Object.keys(UNARY))]],
      () => [...inner(), ["dup"], ["setlocal", register]],
      () => [...inner(), ["dup"], ["add"]],
      () => [...inner(), ...inner(), pick([["pop"], ["setlocal", register]])],
      () => [...inner(), ["inclocal_i", register]],
      () => [["getlocal", register], ["dup"], ["increment"], ["setlocal", register]],
      () => [...inner(), ["iffalse", a], ...inner(), ["jump", b], a, ...inner(), b],
      () => [...inner(), ["dup"], [pick(["iftrue", "iffalse"]), a], ["pop"], ...inner(), a],
    ])();
  }

  const fill = (more) => Array.from({ length: more }, () => value(0)).flat();
  const code = [
    ...REGISTERS.flatMap((register) => [
      ["pushbyte", register],
      ["setlocal", register],
    ]),
    ...fill(depth),
  ];
  for (let at = 0; at < count; at++) {
    // A block that reports nothing only jumps ahead, so that every loop asks whether to stop.
    const isSilent = random(3) === 0;
    const target = () => `block${isSilent ? at + 1 + random(count - at) : random(count + 1)}`;
    const some = () => value(random(4), isSilent);
    code.push(`block${at}`, ["label"]);
    if (!isSilent) code.push(...report([["pushbyte", at]]), ["pushbyte", 0], ["iflt", `block${count}`]);
    for (let more = random(3); more > 0; more--) {
      code.push(...some(), ...(depth > 0 && random(2) ? [["swap"]] : []), ["setlocal", pick(REGISTERS)]);
    }
    const exit = pick([
      () => [],
      () => [["jump", target()]],
      () => [...some(), [pick(["iftrue", "iffalse"]), target()]],
      () => [...some(), ...some(), [pick(Object.keys(COMPARISONS)), target()]],
      () =>
        [0, 1, 2].flatMap(() => [
          ["pushbyte", random(4)],
          ["getlocal", 2],
          ["ifstricteq", target()],
        ]),
      () => [...some(), ["convert_i"], ["lookupswitch", target(), target(), target(), target()]],
    ]);
    code.push(...exit());
  }
  code.push(
    `block${count}`,
    ...REGISTERS.map((register) => ["getlocal", register]),
    ["newarray", depth + 3],
    ["returnvalue"],
  );

  const handlers = Array.from({ length: random(4) }, (_, at) => {
    const from = random(count);
    code.push(`catch${at}`, ["pop"], ["inclocal_i", pick(REGISTERS)], ...fill(depth), [
      "jump",
      `block${random(count + 1)}`,
    ]);
    return [`block${from}`, `block${from + 1 + random(count - from)}`, `catch${at}`, pick(Object.keys(ERRORS))];
  });
  return { code, handlers };
}

export function interpret({ code, handlers }, argument) {
  const registers = [undefined, argument];
  let stack = [];
  for (let at = 0; ; at++) {
    if (typeof code[at] === "string") continue;
    const [operation, ...operands] = code[at];
    const [operand] = operands;
    const jumpIf = (holds, label = operand) => {
      if (holds) at = code.indexOf(label);
    };
    const actions = {
      label() {},
      pushnull: () => stack.push(null),
      pushbyte: () => stack.push(operand),
      getlocal: () => stack.push(registers[operand]),
      setlocal: () => registers.splice(operand, 1, stack.pop()),
      inclocal_i: () => registers.splice(operand, 1, ((registers[operand] | 0) + 1) | 0),
      pop: () => stack.pop(),
      dup: () => stack.push(stack.at(-1)),
      swap: () => stack.push(stack.pop(), stack.pop()),
      newarray: () => stack.push(stack.splice(-operand)),
      jump: () => jumpIf(true),
      iftrue: () => jumpIf(stack.pop()),
      iffalse: () => jumpIf(!stack.pop()),
      lookupswitch: () => jumpIf(true, operands[stack.pop()] ?? operands.at(-1)),
      call() {
        const [callee, , value] = stack.splice(-3);
        try {
          stack.push(callee(value));
        } catch (error) {
          const covers = ([from, to]) => code.indexOf(from) < at && at < code.indexOf(to);
          const handler = handlers.find((entry) => covers(entry) && error instanceof ERRORS[entry[3]]);
          if (!handler) throw error;
          stack = [error];
          jumpIf(true, handler[2]);
        }
      },
    };
    if (operation === "returnvalue") return stack.pop();
    if (operation in OPERATORS) stack.push(OPERATORS[operation](...stack.splice(-2)));
    else if (operation in UNARY) stack.push(UNARY[operation](stack.pop()));
    else if (operation in COMPARISONS) jumpIf(COMPARISONS[operation](...stack.splice(-2)));
    else actions[operation]();
  }
}

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** What a method reports and then returns or throws, when it is answered by chance until it is told to stop. */
export function observe(call, seed) {
  const random = seeded(seed);
  const seen = [];
  const answer = (value) => {
    if (seen.push(value) > 60) return -1;
    if (random(12) === 0) throw random(2) ? new RangeError() : new TypeError();
    return random(4);
  };
  try {
    return [call(answer), ...seen].join(" ");
  } catch (error) {
    return [error.name, ...seen].join(" ");
  }
}
