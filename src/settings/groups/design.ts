export const DESIGN_GROUP = {
  design: {
    group: "Design",
    type: "path",
    default: "",
    earlier: "",
    help: "A design file, which says what goes where, to use instead of the folder's design.json",
  },
  sketch: {
    group: "Design",
    type: "path",
    default: "",
    earlier: "",
    help: "A rough picture of the layout: blue for sea, green for land, brown for mountains, white for the generator",
  },
  layout: {
    group: "Design",
    type: "choice",
    choices: ["none", "twin", "ring", "crescent", "peninsula", "spine", "fjords", "volcano"],
    default: "none",
    earlier: "none",
    help: "A built-in design, varied by the seed. A sketch and a design of your own go on top of it",
  },
} as const;
