/** A binding of the C library `webview`, in the shape of `@webview/webview`'s class. */
import { cString, type NativeWindow } from "../platform/platform.ts";

const SYMBOLS = {
  webview_create: { parameters: ["i32", "pointer"], result: "pointer" },
  webview_destroy: { parameters: ["pointer"], result: "i32" },
  webview_run: { parameters: ["pointer"], result: "i32" },
  webview_terminate: { parameters: ["pointer"], result: "i32" },
  webview_dispatch: { parameters: ["pointer", "pointer", "pointer"], result: "i32" },
  webview_set_title: { parameters: ["pointer", "buffer"], result: "i32" },
  webview_set_size: { parameters: ["pointer", "i32", "i32", "i32"], result: "i32" },
  webview_navigate: { parameters: ["pointer", "buffer"], result: "i32" },
  webview_bind: { parameters: ["pointer", "buffer", "pointer", "pointer"], result: "i32" },
  webview_return: { parameters: ["pointer", "pointer", "i32", "buffer"], result: "i32" },
  webview_get_native_handle: { parameters: ["pointer", "i32"], result: "pointer" },
} as const;

/** Two values of `webview_native_handle_kind_t`. */
const UI_WINDOW = 0;
const BROWSER_CONTROLLER = 2;

/** What a size means: the window's own, or a limit to it. */
export const SizeHint = { NONE: 0, MIN: 1, MAX: 2, FIXED: 3 } as const;

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly hint: (typeof SizeHint)[keyof typeof SizeHint];
}

/** A function of the window's thread, as plain data that can be posted to another thread. */
export interface RemoteCall {
  readonly library: string;
  readonly webview: bigint;
  readonly callback: bigint;
}

/** `path` is that of the C library. Loading it a second time costs nothing. */
export function loadLibrary(path: string): Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] {
  return Deno.dlopen(path, SYMBOLS).symbols;
}

/** A native window that shows one page. It must be made and run on the main thread. */
export class Webview {
  readonly #library: string;
  readonly #c: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"];
  readonly #handle: Deno.PointerValue;

  /** `library` is the path of the C library. */
  constructor(library: string) {
    this.#library = library;
    this.#c = loadLibrary(library);
    this.#handle = this.#c.webview_create(0, null);
    if (this.#handle === null) throw new Error("The library has no window to give");
  }

  get native(): NativeWindow {
    return {
      window: this.#c.webview_get_native_handle(this.#handle, UI_WINDOW),
      browser: this.#c.webview_get_native_handle(this.#handle, BROWSER_CONTROLLER),
    };
  }

  set title(title: string) {
    this.#c.webview_set_title(this.#handle, cString(title));
  }

  set size({ width, height, hint }: Size) {
    this.#c.webview_set_size(this.#handle, width, height, hint);
  }

  navigate(url: string): void {
    this.#c.webview_navigate(this.#handle, cString(url));
  }

  /** Gives each page from now on a global function, which promises what `action` gives. */
  bind(name: string, action: (...values: unknown[]) => unknown): void {
    const signature = { parameters: ["pointer", "pointer", "pointer"], result: "void" } as const;
    const callback = new Deno.UnsafeCallback(signature, (call, json) => {
      const result = action(...JSON.parse(Deno.UnsafePointerView.getCString(json!)));
      this.#c.webview_return(this.#handle, call, 0, cString(JSON.stringify(result)));
    });
    this.#c.webview_bind(this.#handle, cString(name), callback.pointer, null);
  }

  /** Blocks this thread, timers and messages included, until the window closes or `terminate`. */
  run(): void {
    this.#c.webview_run(this.#handle);
  }

  terminate(): void {
    this.#c.webview_terminate(this.#handle);
  }

  destroy(): void {
    this.#c.webview_destroy(this.#handle);
  }

  /** Lets another thread have `action` run on this one, by `dispatch`, while `run` blocks it. */
  expose(action: () => void): RemoteCall {
    const signature = { parameters: ["pointer", "pointer"], result: "void" } as const;
    const callback = new Deno.UnsafeCallback(signature, action);
    return {
      library: this.#library,
      webview: BigInt(Deno.UnsafePointer.value(this.#handle)),
      callback: BigInt(Deno.UnsafePointer.value(callback.pointer)),
    };
  }
}

/** Queues a call for the window's thread. Safe from any thread until the window is destroyed. */
export function dispatch({ library, webview, callback }: RemoteCall): void {
  const { create } = Deno.UnsafePointer;
  loadLibrary(library).webview_dispatch(create(webview), create(callback), null);
}
