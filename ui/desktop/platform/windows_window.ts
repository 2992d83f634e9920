import type { Machine, NativeWindow, WindowSystem } from "./platform.ts";

const USER = {
  ShowWindow: { parameters: ["pointer", "i32"], result: "i32" },
  IsZoomed: { parameters: ["pointer"], result: "i32" },
  GetWindowLongW: { parameters: ["pointer", "i32"], result: "i32" },
  SetWindowLongW: { parameters: ["pointer", "i32", "i32"], result: "i32" },
  GetWindowPlacement: { parameters: ["pointer", "buffer"], result: "i32" },
  SetWindowPlacement: { parameters: ["pointer", "buffer"], result: "i32" },
  MonitorFromWindow: { parameters: ["pointer", "u32"], result: "pointer" },
  GetMonitorInfoW: { parameters: ["pointer", "buffer"], result: "i32" },
  SetWindowPos: {
    parameters: ["pointer", "pointer", "i32", "i32", "i32", "i32", "u32"],
    result: "i32",
  },
} as const;

const SW_MAXIMIZE = 3;
const GWL_STYLE = -16;
const WS_OVERLAPPEDWINDOW = 0xcf0000;
const MONITOR_DEFAULTTONEAREST = 2;
const SWP_FRAMECHANGED = 0x20;
const SWP_NOSIZE_NOMOVE = 0x3;
/** The sizes of `WINDOWPLACEMENT` and `MONITORINFO`, which each have as their first field. */
const PLACEMENT_BYTES = 44;
const MONITOR_BYTES = 40;

/** Windows has no full screen but a window without a border that covers its monitor. */
export function win32Window({ dlopen }: Machine, { window }: NativeWindow): WindowSystem {
  const user = dlopen("user32.dll", USER).symbols;
  const style = (): number => user.GetWindowLongW(window, GWL_STYLE);
  const isFullScreen = (): boolean => (style() & WS_OVERLAPPEDWINDOW) === 0;
  const placement = structOf(PLACEMENT_BYTES);

  function cover(): void {
    const monitor = structOf(MONITOR_BYTES);
    user.GetWindowPlacement(window, placement);
    user.GetMonitorInfoW(user.MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), monitor);
    const [, left, top, right, bottom] = monitor;
    user.SetWindowLongW(window, GWL_STYLE, style() & ~WS_OVERLAPPEDWINDOW);
    user.SetWindowPos(window, null, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
  }

  function uncover(): void {
    user.SetWindowLongW(window, GWL_STYLE, style() | WS_OVERLAPPEDWINDOW);
    user.SetWindowPlacement(window, placement);
    user.SetWindowPos(window, null, 0, 0, 0, 0, SWP_FRAMECHANGED | SWP_NOSIZE_NOMOVE);
  }

  return {
    maximise: () => void user.ShowWindow(window, SW_MAXIMIZE),
    setFullScreen(isOn): void {
      if (isOn !== isFullScreen()) (isOn ? cover : uncover)();
    },
    state: () => ({ maximised: user.IsZoomed(window) !== 0, fullscreen: isFullScreen() }),
  };
}

function structOf(bytes: number): Int32Array<ArrayBuffer> {
  return new Int32Array(bytes / 4).fill(bytes, 0, 1);
}
