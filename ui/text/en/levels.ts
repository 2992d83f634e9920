import type { LevelProblem, Place } from "../../../engine/levels/level.ts";
import type { Wording } from "../wording.ts";

const cells = (count: number): string => `${count} ${count === 1 ? "cell" : "cells"}`;

export const levels = {
  campaign: [
    { name: "Lawn", idea: "Nothing but grass and a fence. Eat your fill." },
    { name: "Four Posts", idea: "The first things to steer round." },
    { name: "Pond", idea: "Keep to the bank: the food is often on the far side." },
    { name: "Garden Gates", idea: "Leave by one gate and come in by the opposite one." },
    { name: "Hedgerows", idea: "Long lanes, with a gap to change between them." },
    { name: "Rabbit Hole", idea: "A warp is the short way past the wall." },
    { name: "Crossroads", idea: "Four fields that meet in the middle and at the rim." },
    { name: "Orchard", idea: "Weave between the trees." },
    { name: "Open Sea", idea: "No fence at all: every edge leads to the other side." },
    { name: "Courtyard", idea: "Four doors lead in. Remember which one is free." },
    { name: "Regatta", idea: "Tack between the boats. The water runs on past both sides." },
    { name: "Twin Rooms", idea: "No door joins them. Only the warps do." },
    { name: "Diamond", idea: "Slanted walls are climbed one step at a time." },
    { name: "Hourglass", idea: "Squeeze through the waist, or go round by the edge." },
    { name: "Switchback", idea: "One long road, and a warp back to its start." },
    { name: "Waterfall", idea: "One-way warps at the bottom lift you back to the top." },
    { name: "Heart", idea: "Easy to enter. Leave before you fill it." },
    { name: "Inside Out", idea: "The four corners are one room, joined over the edges." },
    { name: "Staircase", idea: "The stairs run off one edge and on at the other." },
    { name: "Carousel", idea: "Four sealed rooms. Each warp leads on to the next." },
    { name: "Brickwork", idea: "Every gap faces a brick." },
    { name: "Butterfly", idea: "Each wing is a trap with two ways out." },
    { name: "Bullseye", idea: "Rings within rings, and the gaps never line up." },
    { name: "Starfield", idea: "Black holes throw you anywhere at all." },
    { name: "Whirlpool", idea: "Two arms wind inwards. The eye lets you out." },
    { name: "Honeycomb", idea: "Five small cells with narrow doors." },
    { name: "Citadel", idea: "The keep has no gate. Find the secret passages." },
    { name: "Basket", idea: "Over and under, with no edge to rest against." },
    { name: "Archipelago", idea: "Five islands. Learn where each ferry goes." },
    { name: "Pillars", idea: "A hall of columns, two cells apart." },
    { name: "Labyrinth", idea: "Plan the way out before you go in." },
    { name: "Ouroboros", idea: "The serpent bites its tail. Slip past its jaws." },
  ],

  picker: {
    sources: { campaign: "Campaign", own: "My levels", nibbles: "Nibbles", nsnake: "nSnake" },
    done: (count: number, all: number): string => `${count} of ${all} finished`,
    best: (score: number, ticks: number): string => `Best: ${score} in ${ticks} steps`,
    goal: (food: number): string => `Eat ${food}`,
    locked: (before: number): string => `Finish level ${before} first`,
    none: "Nothing here yet. Levels that you save in the editor appear here.",
    loading: "Looking for levels…",
  },

  editor: {
    title: "Level editor",
    untitled: "My level",
    name: "Name",
    close: "Close",
    new: "New",
    open: "Open",
    save: "Save",
    try: "Try it",
    undo: "Undo",
    redo: "Redo",
    cancel: "Cancel",
    tools: "Tools",
    tool: {
      wall: "Wall",
      erase: "Erase",
      fill: "Fill",
      line: "Line",
      box: "Box",
      start: "Start",
      twoWay: "Warp",
      oneWay: "One-way",
      random: "Random",
    },
    hint: {
      wall: "Drag to paint walls. The right button erases.",
      erase: "Drag to clear walls, starts and warps.",
      fill: "Turns a room into wall, or a wall into floor.",
      line: "Drag from one end to the other.",
      box: "Drag from corner to corner.",
      start: "Place a start. Click it again to turn it.",
      twoWay: "Place one end, then the other.",
      oneWay: "Place the entrance, then the landing.",
      random: "A warp that lands anywhere.",
    },
    keys: "Arrows move, Space draws, Shift+arrows drag, Delete erases.",
    mirror: "Mirror",
    mirrors: { across: "Left–right", down: "Up–down" },
    settings: "Level",
    width: "Width",
    height: "Height",
    quota: "Food quota",
    speed: "Step (ms)",
    ring: "Wall all round",
    board: "Drawing board",
    marks: { floor: "floor", wall: "wall", start: "start", warp: "warp" },
    fine: "Ready to play.",
    saved: (file: string): string => `Saved as ${file}`,
    unsaved: "Not saved yet; kept as a draft.",
    notes: {
      noStart: (): string => "Place a start, so that the level can be played.",
      tooLarge: (): string => "A level this large needs its wall all round.",
      looseWarp: (at: string): string => `The warp at ${at} needs its other end.`,
      blockedStart: (at: string): string => `The start at ${at} is blocked: a wall is just ahead.`,
      sealedRoom: (at: string): string => `The room at ${at} is sealed: no snake can get in.`,
    },
    discard: (name: string): string => `"${name}" is not saved. Leave it behind?`,
    discardIt: "Leave it",
    replace: (name: string): string => `You already have a level called "${name}". Replace it?`,
    replaceIt: "Replace",
  },

  report: {
    size: (width: number, height: number, walled: boolean): string =>
      `Size: ${width}x${height}, ${walled ? "with its ring of wall" : "open edges wrap"}`,
    starts: (starts: string[]): string => `Starts: ${starts.length}, at ${starts.join(", ")}`,
    warps: (count: number): string => `Warps: ${cells(count)}`,
    quota: (food: number): string => `Quota: ${food} food`,
    speed: (ms: number): string => `Speed: ${ms} ms a step`,
    floor: (reachable: number, sealed: number, mark: string): string =>
      `Floor: ${cells(reachable)} can be reached, ` +
      (sealed > 0 ? `${sealed} cannot be reached (drawn as ${mark})` : "which is all of it"),
    blocked: (start: string): string => `The start at ${start} has a wall just ahead of it.`,
  },
};

const at = ({ line, column }: Place): string => `line ${line}, column ${column}`;

export const levelsProblems: Wording<LevelProblem> = {
  levelEmpty: () => "It is empty. Name a .level, .gnl or .nsnake file.",
  levelNoPicture: () => "It has no picture. Draw the level in rows, with # for a wall.",
  levelNoStart: () =>
    "It has no start. Mark one on the floor: > in a .level, ▶ in a .gnl, @ in a .nsnake file.",
  levelSize: (p) =>
    `The picture is ${p.width}x${p.height}. Make it from ${p.least}x${p.least} to ` +
    `${p.most}x${p.most}; a whole ring of wall may come on top.`,
  levelHeading: (p) =>
    `${at(p)}: a level begins with "snake level 1". Add that line, or name a .gnl or .nsnake file.`,
  levelVersion: (p) =>
    `${at(p)}: this game reads version 1, not "${p.found}". Correct it, or update the game.`,
  levelKey: (p) => `${at(p)}: there is no setting "${p.found}". Use ${p.known.join(", ")}.`,
  levelTwice: (p) => `${at(p)}: "${p.found}" comes a second time. Keep only one.`,
  levelNumber: (p) =>
    `${at(p)}: ${p.key} takes a whole number from ${p.least} to ${p.most}, not "${p.found}".`,
  levelOrder: (p) => `${at(p)}: order must list each start's number once, as in "order: 2 1".`,
  levelNameLong: (p) => `${at(p)}: the name is too long. Use at most ${p.most} characters.`,
  levelLineMissing: (p) =>
    `${at(p)}: the line "${p.wanted}" is missing. Put the grid between "start" and "end".`,
  levelCharacter: (p) =>
    `${at(p)}: "${p.found}" is not a wall, a floor, a start or a warp. Use ${p.allowed}`,
  levelRagged: (p) =>
    `${at(p)}: this row has ${cells(p.width)}, but others have ${p.expected}. Make them equal.`,
  levelStartCount: (p) => `${at(p)}: this start is one too many. Keep at most ${p.most}.`,
  levelUnpaired: (p) =>
    `${at(p)}: the warp "${p.found}" has no other end. ` +
    "Write the capital twice, or a capital and its small letter.",
  levelWarpCrowd: (p) =>
    `${at(p)}: with this "${p.found}", its warp could lead to two places. Use another letter.`,
  levelWarpRoom: (p) =>
    `${at(p)}: the warp "${p.found}" takes 2x2 cells. Leave floor above it and to its left.`,
};
