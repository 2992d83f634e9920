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
    { name: "Picnic", idea: "The crumbs show the way." },
    { name: "Horseshoe", idea: "You are a magnet: pass close by, and the food comes to you." },
    {
      name: "Molehills",
      idea: "Eat one of a pair, and you come up at the other. Look before you bite.",
    },
    { name: "Toadstools", idea: "Not all that grows here is good for you." },
    { name: "Hide and Seek", idea: "The food runs away. Corner it, or tire it out." },
    { name: "Aviary", idea: "The food has wings. Head for where it will be." },
    { name: "Windfall", idea: "Fallen food does not keep, and the clock is running." },
    {
      name: "Sunflower",
      idea: "The seeds take flight, and you draw them in. Then dive for the middle.",
    },
    { name: "Locksmith", idea: "First the key, then the chest." },
    { name: "Postal Round", idea: "Call at the numbers in order. The later ones are solid." },
    { name: "Warehouse", idea: "Push the crate onto its mark to free the food." },
    { name: "Armoury", idea: "Each food is behind bars. Come at it from an open side." },
    { name: "Building Site", idea: "The more you eat, the more walls go up." },
    { name: "Wet Paint", idea: "Every trail stays. Paint your rival into a corner." },
    { name: "Hall of Mirrors", idea: "Your twin does the opposite, and you share one life." },
    {
      name: "Clock Tower",
      idea: "Count the hours while the masons work, and be out before it strikes.",
    },
    { name: "Frozen Lake", idea: "Line up on the snow, then slide across." },
    { name: "Dunes", idea: "Keep eating, or the desert will have you." },
    { name: "Boomerang", idea: "Eating sends you back the way you came, tail first." },
    {
      name: "Stepping Stones",
      idea: "A small pool for a long snake. Cross yourself through the gaps.",
    },
    {
      name: "Gorgon's Gaze",
      idea: "Eating leaves your shape in stone. Pose where it does no harm.",
    },
    { name: "Quarry", idea: "Eat, and get clear before the charge goes off." },
    { name: "High Tide", idea: "The island is shrinking. Hold out until the tide turns." },
    {
      name: "Eruption",
      idea: "Catch the flying sparks, dodge the blasts, and leave by the crater.",
    },
    {
      name: "Lights Out",
      idea: "You see only what is near you or the food. Learn the cave by heart.",
    },
    { name: "Ice Cave", idea: "Mind where you come up: it may be on ice." },
    { name: "Glow-worms", idea: "The only lights here run away from you." },
    {
      name: "The Vault",
      idea: "Empty the chests, touch no trap, and be gone before the guards come.",
    },
    { name: "The Pit", idea: "Three hungry snakes, and less room all the time." },
    { name: "Echo Chamber", idea: "Count to five, and turn about at every number." },
    {
      name: "Ariadne's Thread",
      idea: "Your thread stays where you lay it. Do not cut off your way out.",
    },
    {
      name: "Dragon's Hoard",
      idea: "Rob the sleeping dragon in the dark, and escape down its throat.",
    },
  ],

  dragon: "Dragon",

  chapters: {
    garden: "Park",
    town: "Town",
    wilds: "Wilds",
    depths: "Depths",
  },

  goals: {
    eat: (food: number): string => `Eat ${food}`,
    exit: "Reach the exit",
    eatAndExit: (food: number): string => `Eat ${food}, then reach the exit`,
    survive: (seconds: number): string => `Stay alive for ${seconds} seconds`,
    outlast: (rivals: number): string =>
      `Outlast ${rivals === 1 ? "your rival" : `${rivals} rivals`}`,
    within: (task: string, seconds: number): string => `${task} within ${seconds} seconds`,
  },

  stars: {
    flawless: "Lose no life",
    parSteps: (steps: number): string => `Take ${steps} steps or fewer`,
    parMeals: (meals: number): string => `Eat ${meals} or more`,
    eased: "With easier options than its own, a level earns one star.",
    count: (earned: number, all: number): string => `${earned} of ${all} stars`,
  },

  picker: {
    sources: {
      campaign: "Campaign",
      own: "My levels",
      earlier: "Earlier versions",
      nibbles: "Nibbles",
      nsnake: "nSnake",
    },
    play: "Play",
    more: "More levels",
    options: "Options",
    best: (score: number, ticks: number): string => `Best: ${score} in ${ticks} steps`,
    fresh: "Not cleared yet",
    locked: (one: string, other: string): string => `Clear level ${one} or ${other} first`,
    none: (folder: string): string =>
      `Nothing here yet. Save a level in the editor, or put level files in ${folder}`,
    loading: "Looking for levels…",
    previous: "Previous page",
    next: "Next page",
    openFile: "Open a file…",
    cannotOpen: (name: string, why: string): string => `Cannot open ${name}: ${why}`,
    pasted: "the pasted text",
  },

  faults: {
    noExit: "The goal is an exit, but there is none. Place one ($ in a file).",
    idleExit: "This goal has no use for an exit. Remove it, or make it the goal.",
    noSeconds: "To survive for how long? Give the level a number of seconds.",
    noRivals: "There is nobody to outlast. Give the level a number of rivals.",
    idleQuota: "This goal has no use for a quota. Remove it.",
    noQuota: "A par or a clock needs something to finish. Give the level a quota or a goal.",
    outOfReach: "No snake can get to this food or exit. Open a way, or move it.",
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
      food: "Food",
      exit: "Exit",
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
      food: "Drag to lay food. No more falls until it is eaten.",
      exit: "Reaching it wins the level. It opens once the quota is eaten.",
    },
    keys: "Arrows move, Space draws, Shift+arrows drag, Delete erases.",
    mirror: "Mirror",
    mirrors: { across: "Left–right", down: "Up–down" },
    width: "Width",
    height: "Height",
    quota: "Food quota",
    speed: "Step (ms)",
    ring: "Wall all round",
    board: "Drawing board",
    marks: {
      floor: "floor",
      wall: "wall",
      start: "start",
      warp: "warp",
      food: "food",
      exit: "exit",
    },
    fine: "Ready to play.",
    saved: (file: string, folder: string): string => `Saved as ${file} in ${folder}`,
    unsaved: "Not saved yet; kept as a draft.",
    tryTwo: "Two snakes",
    asText: "Text",
    textTitle: "The level as text: copy it, or paste another in its place",
    copy: "Copy",
    copied: "The level is copied as text.",
    notCopied:
      "The clipboard is closed to the game. Select the level under Text, and copy it there.",
    useText: "Use this text",
    done: "Done",
    panels: {
      draw: "Draw",
      rules: "Rules",
    },
    goal: "Goal",
    goals: {
      eat: "Eat the quota",
      exit: "Reach the exit",
      survive: "Survive",
      outlast: "Outlast the rivals",
    },
    endless: "With no quota, the level goes on for ever.",
    seconds: "Clock (s)",
    rivals: "Rivals",
    parSteps: "Par (steps)",
    parMeals: "Par (food)",
    twists: "Twists",
    noTwists: "None",
    range: (field: string, least: number, most: number): string =>
      `${field} takes a whole number from ${least} to ${most}, so it stays as it was.`,
    noRoom: (snakes: number): string =>
      `There is no room for ${
        snakes === 1 ? "a snake" : `${snakes} snakes`
      } to start. Clear some floor round the start.`,
    notKept: (why: string): string => `Not saved, and no draft is kept. ${why}`,
    notes: {
      tooManyStarts: (at: string): string =>
        `The start at ${at} is one too many: a level has at most 16.`,
      cramped: (at: string): string => `The room of the start at ${at} is too small to play in.`,
      blindWarp: (at: string): string => `The warp at ${at} can put a snake straight into a wall.`,
      deadEnd: (at: string): string =>
        `The floor at ${at} is a dead end: a snake cannot get out again.`,
      noStart: (): string => "Place a start, so that the level can be played.",
      tooLarge: (): string => "A level this large needs its wall all round.",
      looseWarp: (at: string): string => `The warp at ${at} needs its other end.`,
      blockedStart: (at: string): string => `The start at ${at} is blocked: a wall is just ahead.`,
      sealedRoom: (at: string): string => `The room at ${at} is sealed: no snake can get in.`,
    },
    discard: (name: string): string => `"${name}" is not saved. Leave it behind?`,
    discardText: "The changed text has not been used. Leave it behind?",
    discardIt: "Leave it",
  },

  report: {
    size: (width: number, height: number, walled: boolean): string =>
      `Size: ${width}x${height}, ${walled ? "with its ring of wall" : "open edges wrap"}`,
    starts: (starts: string[]): string => `Starts: ${starts.length}, at ${starts.join(", ")}`,
    warps: (count: number): string => `Warps: ${cells(count)}`,
    goal: (goal: string): string => `Goal: ${goal}`,
    par: (par: string): string => `Par: ${par}`,
    twists: (names: string): string => `Twists: ${names}`,
    rivals: (count: number): string => `Rivals: ${count}`,
    deadEnds: (count: number, mark: string): string =>
      `Dead ends: ${cells(count)} that a snake cannot leave (drawn as ${mark})`,
    blindWarp: (at: string): string => `The warp at ${at} can put a snake straight into a wall.`,
    cramped: (at: string): string => `The room of the start at ${at} is too small to play in.`,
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
  levelManyLines: (p) => `It has over ${p.most} lines. Name a .level, .gnl or .nsnake file.`,
  levelNoPicture: () => "It has no picture. Draw the level in rows, with # for a wall.",
  levelNoStart: () =>
    "It has no start. Mark one on the floor: > in a .level, ▶ in a .gnl, @ in a .nsnake file.",
  levelSize: (p) =>
    `The picture is ${p.width}x${p.height}. Make it from ${p.least}x${p.least} to ` +
    `${p.most}x${p.most}; a whole ring of wall may come on top.`,
  levelHeading: (p) =>
    `${at(p)}: a level begins with "snake level 2". Add that line, or name a .gnl or .nsnake file.`,
  levelVersion: (p) =>
    `${at(p)}: this game reads versions 1 and 2, not "${p.found}". Correct it, or update the game.`,
  levelKey: (p) => `${at(p)}: there is no setting "${p.found}". Use ${p.known.join(", ")}.`,
  levelTwice: (p) => `${at(p)}: "${p.found}" comes a second time. Keep only one.`,
  levelNumber: (p) =>
    `${at(p)}: ${p.key} takes ${p.names.map((name) => `${name}, `).join("")}${
      p.names.length > 0 ? "or " : ""
    }` +
    `a whole number from ${p.least} to ${p.most}, not "${p.found}".`,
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
  levelOldVersion: (p) =>
    `${at(p)}: "${p.found}" came with version 2. Make the first line "snake level 2".`,
  levelWord: (p) =>
    `${at(p)}: ${p.key} takes no "${p.found}". ` +
    (p.key === "twists" ? 'See "snake twists" for their names.' : `Use ${p.known.join(", ")}.`),
  levelClash: (p) => `${at(p)}: ${p.twists[0]} and ${p.twists[1]} do not mix. Keep one of them.`,
  levelGoal: (p) => `${at(p)}: ${levels.faults[p.fault]}`,
  levelProse: (p) =>
    `${
      at(p)
    }: this is neither a setting nor a row. Write a setting as "name: Moat"; begin a comment with ";".`,
  levelSpaced: (p) =>
    `${
      at(p)
    }: a space stands between all the marks, and a space is floor. Write "###", not "# # #".`,
  levelTab: (p) => `${at(p)}: a tab could stand for any number of cells. Use spaces.`,
  levelDoubleSpaced: (p) =>
    `${at(p)}: every second line is blank, and a blank line is floor. Remove those lines.`,
};
