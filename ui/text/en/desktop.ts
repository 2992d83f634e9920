export const cli = {
  usage: "Usage",
  options: "Options",
  exitStatus: "Exit status: 0 done, 2 a wrong call or a bad file, 1 anything else.",
  failed: (cause: string): string => `Something went wrong: ${cause}`,
  wholeNumber: (least: number, most: number): string => `a whole number from ${least} to ${most}`,
  size: (least: number, most: number): string =>
    `WxH, each from ${least} to ${most}, such as 20x20`,
  oneOf: (values: readonly string[]): string => `one of ${values.join(", ")}`,
  someOf: (values: readonly string[]): string =>
    `none, or with commas between them any of ${values.join(", ")}`,
  stageLabel: "its label on the map, such as 1-4",
  ipAddress: "an IP address of this machine, such as 192.168.1.20",
  letters: "the letters U, D, L and R",
  file: "a file's name",
  code: "a challenge's code",
  summary: "the classic game, in a window or a terminal",
  noDisplay:
    "There is no display to open a window on. Use --browser, --terminal at a terminal, or simulate.",
  noDisplayForReplay:
    "There is no display to open a window on. Use --browser, --terminal, --check or --gif.",
  usingTerminal: "There is no display, so the game runs in the terminal.",
  or: (one: string, other: string): string => `${one}, or ${other}`,
  name: (most: number): string => `at most ${most} characters`,
  keyPairs: "ACTION=KEY pairs such as pause=P,mute=F2",
  keys: (actions: readonly string[]): string =>
    `ACTION=KEY pairs such as pause=P,mute=F2, for ${actions.join(", ")}`,
  progress: (game: number, games: number): string => `Game ${game} of ${games}`,
  notWith: (names: readonly string[]): string => `Not with ${names.join(", ")}.`,
  seconds: (seconds: string): string => `${seconds} s`,
  checking: "Playing the replay",
  filming: "Making the GIF",
  won: (wins: number, games: number): string => `Won ${wins} of ${games}.`,
  moves: (mean: string, error: string, deviation: string, least: number, most: number): string =>
    `Moves to win: mean ${mean} ± ${error}, standard deviation ${deviation}, from ${least} to ${most}.`,
  commands: {
    play: "Play",
    simulate: "Play with no display, and print one JSON line a game",
    replay: "Watch a recorded game",
    level: "Draw a level, and report on it",
    twists: "List the twists for --twists",
    scores: "List the high scores",
  },
  flags: {
    mode: "What to play",
    level: "Play on a level: ours, GNOME Nibbles' or nSnake's",
    stage: "The campaign's level",
    size: "The playfield inside the walls",
    seed: "Decides where the food falls",
    challenge: "Play the game of a friend's code, and try to beat its score",
    autopilot: "Let the computer steer your snake",
    browser: "Use the browser, and print the address",
    terminal: "Play in the terminal",
    ascii: "Play in the terminal, in plain characters",
    name: "Your name in the score tables",
    ghost: "Show your best game on this seed beside you",
    path: "Draw the autopilot's planned path",
    theme: "The colours",
    volume: "How loud",
    mute: "No sound",
    music: "Music, beside the effects",
    calm: "Reduced motion",
    keys: "Rebind keys, such as pause=P,up1=Numpad8",
    moves: "The first snake's moves, one a tick",
    games: "Games to play, from --seed upwards",
    ticks: "Stop after so many ticks",
    from: "Play the positions in a JSON Lines file; - is standard input",
    record: "Write the game as a replay",
    check: "Play it with no display, and print its JSON line",
    why: "Print each death with its last way out, as a JSON line",
    gif: "Save it as an animated GIF",
    json: "Print JSON",
    lang: "The language",
    help: "Show this help",
    version: "Show the version",
  },
};

/** What only the terminal says. It shares the rest with the window. */
export const terminal = {
  tooSmall: "The terminal is too small",
  sizeNeeded: (needed: string, found: string): string =>
    `This board needs ${needed}, and there is ${found}.`,
  choose: "Choose",
  done: "Done",
  change: "Change",
};

/** What the command line says while it opens a window or a browser. */
export const window = {
  obstacles: {
    library: "Snake's window needs WebKitGTK 6.0 and libvulkan, and cannot load them.",
    sandbox: "Snake's window needs WebKitGTK's sandbox, which this system does not let start.",
    cache: "Snake's window needs a folder to unpack its library into, and none can be written. " +
      "Set XDG_CACHE_HOME to one that can.",
    visualC: "Snake's window needs the Microsoft Visual C++ Redistributable, and cannot load it.",
    webView2: "Snake's window needs the Microsoft Edge WebView2 Runtime, and cannot find it.",
    oldMac: "Snake's window needs macOS 13.3 or later.",
    processor: "Snake has no window for this kind of processor.",
    refused: "Snake cannot open a window on this display.",
  },
  remedy: (line: string): string => `This installs what is missing: ${line}`,
  offer: "Run that now? [y/N] ",
  usingBrowser: "Snake opens in your browser instead.",
  openAddress: "Open this address in a browser to play. Ctrl+C ends the game.",
  noPage: (reason: string): string =>
    `Snake could not prepare its page (${reason}). The first start downloads a bundler, so check the connection and try again, or use --terminal.`,
  /** The menu bar on macOS. */
  menu: {
    hide: "Hide Snake",
    close: "Close Window",
    quit: "Quit Snake",
    edit: "Edit",
    cut: "Cut",
    copy: "Copy",
    paste: "Paste",
    all: "Select All",
  },
  pageLost: "The window has stopped drawing, so Snake has ended. Try again, or use --browser.",
};
