import { runMonkey } from "./monkey.ts";

Deno.test("random commands cause no crash, no stuck state and no second clock", () => {
  runMonkey(1, 5000);
});
