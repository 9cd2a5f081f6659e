// The types of dom.js, for the scripts that are type-checked.
type Child = Node | string | number | boolean | null | undefined;
type Children = (Child | Child[])[];
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;

export const pace: Record<"doubleTap" | "sameTurn" | "afterTheFinish" | "sameEvent" | "goOn" | "ticking" | "samePoints", number>;
export function $(id: string): HTMLElement;
export function all(selector: string, within?: ParentNode): HTMLElement[];
export function put<E extends Element>(element: E, ...children: Children): E;
export function html<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Children): HTMLElementTagNameMap[K];
export function svg(tag: string, attributes?: Attributes, ...children: Children): SVGElement;
export function icon(name: string, kind?: string): SVGElement | null;
export function wear(symbols?: string[]): void;
export function symbolOf(seat: number): string;
export function symbol(seat: number, symbols?: string[]): SVGElement;
export function toast(text: string): void;
export function remembered(storage: "localStorage" | "sessionStorage", key: string): { get(): any; set(value: unknown): void };
