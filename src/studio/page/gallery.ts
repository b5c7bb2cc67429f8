// Nine seeds to choose from, in a dialog.
import type { Output } from "../protocol.ts";
import { call } from "./api.ts";
import { bind, button, div, el, fill, part } from "./dom.ts";
import { form, setValue, values } from "./form.ts";
import { ask } from "./notices.ts";

export function mountGallery(): void {
  const opener = bind(part("button", "gallery"), () => ({ disabled: !form.value.nextRender?.shapeKey }));
  opener.onclick = () => ask({ title: "Pick a seed", className: "gallery", body: gallery });
}

function gallery(close: () => void): HTMLElement[] {
  const grid = div("seeds");
  const card = ({ seed, picture }: Output<"gallery">[number]): HTMLElement => {
    const choice = button("", () => {
      setValue("heightSeed", seed);
      close();
    });
    return fill(choice, el("img", { src: picture, alt: "" }), el("span", {}, seed));
  };
  const deal = async (): Promise<void> => {
    fill(grid, ...Array.from({ length: 9 }, () => div("waiting")));
    const seeds = await call("gallery", { values: values.value }).catch((error) => {
      close();
      throw error;
    });
    // None if a newer request took the place of this one.
    if (seeds.length > 0) fill(grid, ...seeds.map(card));
  };
  deal();
  return [grid, button("Nine more", deal, { className: "more" })];
}
