import assert from "node:assert/strict";
import { withoutHas, withoutRound } from "../../ui/page/floor/older_css.ts";

Deno.test("without round(), a length keeps its value", () => {
  assert.equal(
    withoutRound("a{top:round(down, min(1cqw,round(2em,1px)), var(--pixel));background:red}"),
    "a{top:calc(min(1cqw,calc(2em)));background:red}",
  );
});

Deno.test("without :has(), a selector asks for a mark, and weighs the same", () => {
  const found = ["b"];
  assert.equal(
    withoutHas("p:not(:has(b)),ol:has(> :nth-child(4), .a :is(i,u)){top:0}", found),
    'p:not(:where([data-has~="0"]):is(b,*)),' +
      'ol:where([data-has~="1"],[data-has~="2"]):is(:nth-child(4),.a :is(i,u),*){top:0}',
  );
  assert.deepEqual(found, ["b", "> :nth-child(4)", ".a :is(i,u)"]);
});
