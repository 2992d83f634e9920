import assert from "node:assert/strict";
import { distance, pointOf } from "../../engine/grid/cells.ts";
import { begun, checker, drawn, twisted } from "./pictures.ts";
import { play } from "../grid/pictures.ts";

const portal = checker("portal");
portal("the head eats one, comes out of the other, and both are gone", {
  before: [".>AP....", "........", ".....P.."],
  moves: ["RR"],
  after: ["..o.....", "........", ".....>A."],
  scores: [1],
});
checker("portal", "shield")("a shield stops a head that goes in", {
  before: [">A[.....", "........"],
  moves: ["R"],
  after: ["..[.....", "........"],
  deaths: ["locked"],
});
Deno.test("portal: a pair lies well apart, with room to come out in any heading", () => {
  for (let seed = 0; seed < 20; seed++) {
    const grid = begun(["portal"], 12, {}, seed);
    assert.deepEqual(grid.items.ofKind("portal").map(({ cell }) => cell), grid.food);
    assert.ok(distance(grid, grid.food[0], grid.food[1]) >= 5);
    for (const cell of grid.food) assert.ok(cell % 14 >= 3 && cell % 14 <= 10);
  }
});
Deno.test("portal: a small board has its pair too, and no head comes out against a wall", () => {
  for (let seed = 0; seed < 100; seed++) {
    const side = 4 + seed % 5;
    const grid = begun(["portal"], side, { length: 2 }, seed);
    assert.equal(grid.items.ofKind("portal").length, 2, `seed ${seed}`);
    assert.ok(side < 6 || distance(grid, grid.food[0], grid.food[1]) >= 2);
    for (const at of grid.food.flatMap((cell) => pointOf(grid, cell))) {
      assert.ok(at > 1 && at < side);
    }
  }
});

const poison = checker("poison");
poison("a toadstool costs three cells", {
  before: [">>>>At.*"],
  moves: ["R"],
  after: ["....>A.*"],
});
poison("it kills a snake that has no more", {
  before: [">>At..*"],
  moves: ["R"],
  after: ["......*"],
  deaths: ["poison"],
});
poison("it goes when its food is eaten", {
  before: [">A*...", "....t."],
  moves: ["R"],
  after: [".>A...", "......"],
});
Deno.test("poison: each food has a toadstool near it, but not beside it", () => {
  for (let seed = 0; seed < 20; seed++) {
    const grid = begun(["poison"], 20, {}, seed);
    const [{ cell }] = grid.items.ofKind("toadstool");
    assert.ok([2, 3].includes(distance(grid, cell, grid.food[0])));
  }
});

const winged = checker("winged");
winged("food flies diagonally, a cell in two ticks", {
  before: ["A.........", "..........", "..........", "..........", ".....W...."],
  moves: ["...."],
  after: ["A.........", "..........", ".......W..", "..........", ".........."],
});
winged("it bounces off a wall", {
  before: ["##########", "A....W....", "..........", ".........."],
  moves: [".."],
  after: ["##########", "A.........", "......W...", ".........."],
});
winged("it hovers before a head", {
  before: ["........", ">A...W..", "........"],
  moves: ["RRRR"],
  after: ["........", "....>A..", "........"],
  scores: [1],
});

const shy = checker("shy");
shy("food runs from a near head", {
  before: ["############", ">A...Y......", "############"],
  moves: ["RR"],
  after: ["############", "..>A...Y....", "############"],
});
shy("it tires, and is caught", {
  before: ["############", ">A...Y......", "############"],
  moves: ["RRRRRR"],
  after: ["############", "......>A....", "############"],
  scores: [1],
});

shy("it keeps away from solid food, which could shut it in", {
  before: ["############", ">A...Y.②....", "############"],
  moves: ["R"],
  after: ["############", ".>A..Y.②....", "############"],
});

const rotting = checker("rotting");
rotting("fresh food gives five points, and one cell", {
  before: [">AR......"],
  moves: ["RRR"],
  after: ["..>>A...."],
  scores: [5],
});
rotting("older food gives fewer", {
  before: [">A.....R."],
  moves: ["RRRRRR"],
  after: ["......>A."],
  scores: [3],
});
Deno.test("rotting: food falls to one point, and then moves", () => {
  const grid = twisted(["rotting"], ["A.....R.."], { food: 1 });
  const [old] = play(grid, ".........").items.all;
  assert.equal(old.number, 1);
  const [fresh] = play(grid, ".").items.all;
  assert.equal(fresh.number, 5);
  assert.notEqual(fresh.cell, 6);
});

const numbers = checker("numbers");
numbers("they are eaten in order", {
  before: [">A①②.③."],
  moves: ["RR"],
  after: [".>>A.③."],
  scores: [2],
});
numbers("a later one is solid", {
  before: [">A②.①."],
  moves: ["R"],
  after: ["..②.①."],
  deaths: ["locked"],
});
Deno.test("numbers: five fall together, and all but the first are solid", () => {
  const { items } = begun(["numbers"], 20);
  assert.deepEqual(
    items.all.map(({ number, solid }) => [number, solid]),
    [[1, false], [2, true], [3, true], [4, true], [5, true]],
  );
});

const keys = checker("keys");
keys("a chest is solid", {
  before: [">AK..k."],
  moves: ["R"],
  after: ["..K..k."],
  deaths: ["locked"],
});
keys("its key opens it", { before: [">Ak..K."], moves: ["R"], after: [".>A..*."] });

const crates = checker("crates");
crates("a head pushes a crate", {
  before: ["........", ">Ac..x..", "........", "......G."],
  moves: ["RR"],
  after: ["........", "..>Acx..", "........", "......G."],
});
crates("a crate on its mark frees the food", {
  before: ["........", ">Ac.x...", "........", "......G."],
  moves: ["RR"],
  after: ["........", "..>A....", "........", "......*."],
});
crates("a crate that cannot give way is a wall", {
  before: ["........", "........", ">Ac#....", "........", "..x...G.", "........"],
  moves: ["R"],
  after: ["........", "........", "..c#....", "........", "..x...G.", "........"],
  deaths: ["wall"],
});
Deno.test("crates: a crate that is pushed against the wall comes back into the open", () => {
  const open = Array(7).fill("#..........#");
  const rows = ["#".repeat(12), ...open, "#......>Ac.#", "#.G..x.....#", "#..........#"];
  const grid = play(twisted(["crates"], [...rows, "#".repeat(12)]), "R");
  const picture = drawn(grid);
  assert.equal(picture.join("").replace(/[^cxG]/g, "").length, 3);
  assert.ok(picture.every((row) => !row.includes("c#")));
});

const shield = checker("shield");
shield("a closed side is solid", {
  before: ["......", ">A[...", "......"],
  moves: ["R"],
  after: ["......", "..[...", "......"],
  deaths: ["locked"],
});
shield("an open side lets the head in", {
  before: [">>A...", "..[...", "......"],
  moves: ["D"],
  after: [".>v...", "..A...", "......"],
  scores: [1],
});

const magnet = checker("magnet");
magnet("near food is drawn before the head, and eaten", {
  before: ["..........", ">A........", "..........", "...*......", "..........", ".........."],
  moves: ["RR"],
  after: ["..........", "..>A......", "..........", "..........", "..........", ".........."],
  scores: [1],
});
magnet("far food stays", {
  before: [">A..........", "......*....."],
  moves: ["R"],
  after: [".>A.........", "......*....."],
});
