// A compiler transform that unrolls `for (let i: u32 = 0; unrolled(i < 8); i++)`, which neither compiler can be asked
// to do. The loop becomes a block with one copy of the body for each value, in which the counter is a constant.
import { CommonFlags, LiteralKind, Node, NodeKind, Token } from "assemblyscript";

function isMarked({ kind, condition }) {
  return kind === NodeKind.For && condition?.kind === NodeKind.Call && condition.expression.text === "unrolled";
}

function integerOf(expression) {
  return expression?.literalKind === LiteralKind.Integer ? i64_low(expression.value) : undefined;
}

function unroll({ initializer, condition, incrementor, body, range }) {
  const counter = initializer?.declarations?.[0];
  const [test] = condition.args;
  const times = integerOf(test.right);
  const startsAtZero = integerOf(counter?.initializer) === 0;
  const endsAtLiteral = test.operator === Token.LessThan && test.left.text === counter?.name.text && times > 0;
  if (!startsAtZero || !endsAtLiteral || incrementor?.operator !== Token.Plus_Plus) {
    const place = `${range.source.normalizedPath}:${range.source.lineAt(range.start)}`;
    throw new Error(`${place}: an unrolled loop must count by one from 0 to a literal`);
  }
  const copies = Array.from({ length: times }, (_, value) => {
    const literal = Node.createIntegerLiteralExpression(i64_new(value), range);
    const constant = Node.createVariableDeclaration(
      counter.name,
      null,
      CommonFlags.Const,
      counter.type,
      literal,
      range,
    );
    return Node.createBlockStatement([Node.createVariableStatement(null, [constant], range), body], range);
  });
  return Node.createBlockStatement(copies, range);
}

/** `parent` is a node, or a list of them. */
function unrollWithin(parent) {
  for (const [key, child] of Object.entries(parent)) {
    if (!(child instanceof Node || Array.isArray(child))) continue;
    unrollWithin(child);
    if (isMarked(child)) parent[key] = unroll(child);
  }
}

export const unrollLoops = {
  afterParse({ sources }) {
    for (const source of sources) if (!source.isLibrary) unrollWithin(source.statements);
  },
};
