/** What the web game's page and its worker say to each other. */

export type ToWorker =
  /** The first message. `link` is the address from its `#` on. `seed` is that of a board on show. */
  | { type: "start"; language: string; link: string; seed?: number }
  | { type: "follow"; link: string }
  /** Another tab may have stored something. */
  | { type: "catchUp" }
  /** As JSON, so that the session gets just what a socket would bring it. */
  | { type: "command"; json: string };

export type FromWorker =
  | { type: "update"; json: string }
  | { type: "notLoaded" }
  | { type: "download"; name: string; bytes: Uint8Array };
