/** A Python object that JavaScript holds. */
interface Proxied {
  toJs(): any;
  destroy(): void;
}

interface Elements {
  canvas: HTMLCanvasElement;
  field: HTMLInputElement;
  picker: HTMLInputElement;
  mirror: HTMLElement;
  news: HTMLElement;
}

/** The `BrowserTab` of tab.py. */
interface Tab {
  start(width: number, height: number, storageFailure: string, address: string): void;
  follow_link(fragment: string): boolean | undefined;
  frame(): number | undefined;
  resize(width: number, height: number, pixelsAcross: number, pixelsDown: number): void;
  repaint(): void;
  follow_system(light: boolean, reducedMotion: boolean): void;
  press(x: number, y: number, shift: boolean, double: boolean, touch: boolean): void;
  second_finger(x: number, y: number): void;
  lift_second_finger(): void;
  show_field(): void;
  focus_on(name: string): void;
  activate(name: string): void;
  move(x: number, y: number): void;
  release(x: number, y: number): void;
  wheel(x: number, y: number, notches: number): void;
  cancel(): void;
  key(
    key: string,
    code: string,
    ctrl: boolean,
    alt: boolean,
    shift: boolean,
    repeat: boolean,
  ): boolean;
  insert(text: string): void;
  paste(text: string): void;
  largest_file(): number;
  open(name: string, size: number, content: ArrayBuffer): void;
  refused(what: string): void;
  hide(): void;
  has_unsaved(): boolean;
  inspect(what: string): string;
  reveal(name: string): void;
  stale(stamps: string): string;
  catch_up(stamps: string, names: string[], contents: Uint8Array[]): void;
  jobs_waiting(): boolean;
  save(stamp: string): Proxied;
  saved(error: string): void;
}

type Pyodide = any;
declare var startPyodide: (env: Record<string, string>) => Promise<Pyodide>;
declare var fetchForPyodide: () => Promise<Pick<Response, "ok" | "arrayBuffer">>;
declare var instantiateForPyodide: typeof WebAssembly.instantiateStreaming;
declare var leastSquares: Record<string, (...values: any[]) => unknown>;

/** The build defines these in the service worker. */
declare const RELEASE: string;
declare const FILES: string[];
