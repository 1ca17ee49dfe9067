// An editor reads the published declarations, so the doc comments must have reached those.
import { join } from "node:path";
import ts from "typescript";
import { expect, inject, test } from "vitest";

test.for(["index", "webgpu", "wasm", "conformance"])("every public name of %s has a doc comment", (entry) => {
  const file = join(inject("withoutWebgpu"), `node_modules/samebits/dist/${entry}.d.ts`);
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const hasComment = (commented) => commented.getDocumentationComment(checker).length > 0;
  const isOurs = (symbol) =>
    symbol.declarations?.every((node) => node.getSourceFile().fileName.includes("samebits/dist")) ?? true;
  const isPrivate = ({ valueDeclaration }) =>
    valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Private;
  // An editor shows the comment of a method's signature.
  const isExplained = (symbol) =>
    hasComment(symbol) || checker.getTypeOfSymbol(symbol).getCallSignatures().some(hasComment);

  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
  const bare = exported.flatMap((symbol) => {
    // The methods of a conformance backend are those of `Compute`.
    const hasMembers = symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class) && symbol.name !== "Backend";
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const bareMembers = members.filter((member) => isOurs(member) && !isPrivate(member) && !isExplained(member));
    return [...(hasComment(symbol) ? [] : [symbol.name]), ...bareMembers.map(({ name }) => `${symbol.name}.${name}`)];
  });
  expect(exported.length).toBeGreaterThan(10);
  expect(bare).toEqual([]);
});
