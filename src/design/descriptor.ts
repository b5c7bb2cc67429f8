// What describes a kind of mark. It is plain data, which the studio's page and every worker can load.

interface Labelled {
  label: string;
  help?: string;
  /** What it means to leave the field out. A field without this must be given. */
  otherwise?: string;
  /** What the studio's tool starts with. */
  initial?: string | number;
}

/**
 * A `count` is a whole number. A `share` and a `width` are fractions of the map's side. A width is above 0, and may always be left out.
 * The studio's menu has the `usual` values, or else round ones.
 */
export type Field =
  & Labelled
  & (
    | { type: "number" | "count" | "share"; min: number; max: number; unit?: string; usual?: readonly number[] }
    | { type: "width"; max: number }
    | { type: "choice" | "choices"; choices: readonly string[] }
    | { type: "boolean" | "text" }
  );

export interface Descriptor {
  label: string;
  /** What it gives, in one sentence with no full stop. */
  help: string;
  /** Its heading in the studio and the manual. */
  group: "Layout" | "Landforms" | "Terrain" | "Cover" | "Places";
  /** The row of the table of steps that applies it, or null if it changes no tile. */
  step: string | null;
  /** An `area` is a stroke if it has a `width`, and otherwise a polygon. A `line` has two points or more. */
  geometry: "area" | "line" | "point";
  /** Default: as many as any mark may have. */
  mostPoints?: number;
  /** All but `kind` and `points`. Every mark may have a `name`, which need not be listed. */
  fields: Readonly<Record<string, Field>>;
  /** It lies on the map's own colours, which are the same in light and dark. */
  colour: string;
  /** An SVG path in a box of 16. */
  icon: string;
}

type ValueOf<F> = F extends { type: "choice"; choices: readonly (infer Choice)[] } ? Choice
  : F extends { type: "choices"; choices: readonly (infer Choice)[] } ? readonly Choice[]
  : F extends { type: "boolean" } ? boolean
  : F extends { type: "text" } ? string
  : number;

type Optional = { otherwise: string } | { type: "width" };

/** The properties of a mark that has these fields. */
export type ValuesOf<Fields> =
  & { -readonly [Key in keyof Fields as Fields[Key] extends Optional ? never : Key]: ValueOf<Fields[Key]> }
  & { -readonly [Key in keyof Fields as Fields[Key] extends Optional ? Key : never]?: ValueOf<Fields[Key]> };

export function isOptional({ type, otherwise }: Field): boolean {
  return otherwise !== undefined || type === "width";
}
