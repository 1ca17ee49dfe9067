// Shortens WGSL token by token, changing only names and spaces. A file here is not a whole shader, so WGSL's own tools
// cannot read it. No code given to these functions may have comments.

/** A number, a name or attribute, or an operator. Hexadecimal floats are not supported. */
const TOKEN = /0x\w+|\d*\.?\d(?:[eE][-+]|[\w.])*|@?\w+|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/g;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const DECLARING_KEYWORDS = ["let", "var", "const"];
const TWO_LETTER_KEYWORDS = ["as", "do", "fn", "if", "of"];
/** A declaration of the module, up to its name. */
const DECLARED_NAME = /^(?:.*\bfn|const|struct|alias|.*\bvar < [^>]+>) (\w+)/;
/** The host puts names such as `add_f64` and `load_keys` together from their parts. */
const HOST_MADE_NAME = /^(?:load|store)_|_[uif](?:N|32|64)$/;
/** A name, less the width that a template fills in: `top_N`, `top_32` and `top_64` must change together. */
const STEM = /^\w+?(?=_(?:N|32|64)$|$)/;

/** The tokens of each declaration of the module. */
function declarationsIn(code) {
  const declarations = [[]];
  let depth = 0;
  for (const token of code.match(TOKEN) ?? []) {
    declarations.at(-1).push(token);
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0 && (token === ";" || token === "}")) declarations.push([]);
  }
  return declarations.filter((tokens) => tokens.length > 0);
}

function stemsIn(text) {
  return (text.match(/\w+/g) ?? []).map((word) => STEM.exec(word)[0]);
}

/** Gives a short name for each name that these files declare and `hostCode` does not mention. */
export function shortNamesFor(files, hostCode) {
  const hostWords = new Set(stemsIn(hostCode));
  const declared = files.flatMap(declarationsIn).flatMap((tokens) => DECLARED_NAME.exec(tokens.join(" "))?.[1] ?? []);
  const stems = new Set(declared.filter((name) => !HOST_MADE_NAME.test(name)).flatMap(stemsIn));
  const taken = new Set([...TWO_LETTER_KEYWORDS, ...hostWords, ...stemsIn(files.join(" "))]);
  const free = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((name) => !taken.has(name));
  // A one-letter name could be mistaken for a renamed local.
  const renamed = [...stems].filter((stem) => stem.length > 1 && !hostWords.has(stem));
  return new Map(renamed.map((stem, i) => [stem, free[i]]));
}

function renameGlobals(tokens, shortNames) {
  return tokens.map((token, i) => {
    const isField = tokens[i - 1] === "." || (tokens[0] === "struct" && tokens[i + 1] === ":");
    return isField ? token : token.replace(STEM, (stem) => shortNames.get(stem) ?? stem);
  });
}

/**
 * For each token of a function, the local that it names, if any. A local is a number: how many others are in scope
 * where it is declared. So locals that are never in scope together share a number.
 */
function localsOf(tokens) {
  const body = tokens.indexOf("{");
  const inScope = [];
  /** For each open block, how many locals were in scope before it. */
  const blocks = [];
  /** A `for` loop's counter belongs to the block that follows it. */
  let beforeLoop;
  /** A local is not in scope in its own initial value, nor a parameter in the signature. */
  const declared = [];

  return tokens.map((token, i) => {
    const previous = tokens[i - 1];
    if (i < body ? tokens[i + 1] === ":" : DECLARING_KEYWORDS.includes(previous)) {
      return inScope.length + declared.push(token) - 1;
    }
    if (token === ";" || i === body) inScope.push(...declared.splice(0));
    if (token === "for") beforeLoop = inScope.length;
    if (token === "{") {
      blocks.push(beforeLoop ?? inScope.length);
      beforeLoop = undefined;
    }
    if (token === "}") inScope.length = blocks.pop();
    return previous !== "." && inScope.includes(token) ? inScope.lastIndexOf(token) : undefined;
  });
}

function renameLocals(tokens) {
  const locals = localsOf(tokens);
  const outerNames = new Set(tokens.filter((_, i) => locals[i] === undefined && tokens[i - 1] !== "."));
  const names = LETTERS.filter((letter) => !outerNames.has(letter));
  return tokens.map((token, i) => (locals[i] === undefined ? token : (names[locals[i]] ?? `local${locals[i]}`)));
}

/** Whether two tokens would be read as others if they touched: as `a b`, `- -`, `> =` and `/ *` would. */
function needsSpace(left, right) {
  const joined = left + right;
  return joined.match(TOKEN)[0] !== left || /^\/[/*]/.test(joined);
}

function print(tokens) {
  const needed = tokens.filter((token, i) => !(token === "," && [")", "}"].includes(tokens[i + 1])));
  return needed.map((token, i) => (i > 0 && needsSpace(needed[i - 1], token) ? ` ${token}` : token)).join("");
}

/** Each function starts a line, so that a driver's message points at one. */
export function minifyWgsl(code, shortNames = new Map()) {
  return declarationsIn(code)
    .map((tokens) => (tokens.includes("fn") ? renameLocals(tokens) : tokens))
    .map((tokens, i) => (i > 0 && tokens[0] === "fn" ? "\n" : "") + print(renameGlobals(tokens, shortNames)))
    .join("");
}
