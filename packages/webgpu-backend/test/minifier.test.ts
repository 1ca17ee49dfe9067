import { expect, test } from "vitest";
import { minifyWgsl, shortNamesFor } from "../../../scripts/wgsl-minifier.mjs";

test.each([
  ["x = y - -z & &w / *p;", "x=y- -z& &w/ *p;"],
  ["const X: array<vec2<u32>> = Y;", "const X:array<vec2<u32>> =Y;"],
  ["const X = f(1e-3 + 0x1e + 1.5f, y >> 2u >= z,);", "const X=f(1e-3+0x1e+1.5f,y>>2u>=z);"],
])("tokens stay apart in %s", (code, minified) => {
  expect(minifyWgsl(code)).toBe(minified);
});

test.each([
  ["a field", "fn f(tile: Tile) { let first = tile.first; }", "fn f(a:Tile){let b=a.first;}"],
  ["an outer name in its own initial value", "fn f() { let sum = sum(); g(sum); }", "fn f(){let a=sum();g(a);}"],
  ["an outer name after its block", "fn f() { { let sum = 1; } g(sum); }", "fn f(){{let a=1;}g(sum);}"],
  ["an outer name after its loop", "fn f() { for (var k = 0; ; k++) {} g(k); }", "fn f(){for(var a=0;;a++){}g(k);}"],
  ["a local that it shadows", "fn f(x: u32) { { let x = x; g(x); } g(x); }", "fn f(a:u32){{let b=a;g(b);}g(a);}"],
  ["an outer name of one letter", "fn f(x: u32) { g(a, x); }", "fn f(b:u32){g(a,b);}"],
])("a local is not confused with %s", (_, code, minified) => {
  expect(minifyWgsl(code)).toBe(minified);
});

test("a name changes in every file and at every width, unless the host may use it", () => {
  const files = [
    "fn top_32() {} fn add_u32() {} fn hosted() {} struct Pair { total: u32 } var<private> total: Pair;",
    "fn top_64() { top_N(); add_u32(); hosted(); aa(total.total); }",
  ];
  const names = shortNamesFor(files, "`hosted()`");
  expect(files.map((code) => minifyWgsl(code, names))).toEqual([
    "fn ab_32(){}\nfn add_u32(){}\nfn hosted(){}struct ac{total:u32}var<private>ad:ac;",
    "fn ab_64(){ab_N();add_u32();hosted();aa(ad.total);}",
  ]);
});
