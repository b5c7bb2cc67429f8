// Nine seeds to choose from.
import { call } from "./api.ts";
import { button, el, fill, part, watch } from "./dom.ts";
import { form, setValue, values } from "./form.ts";
import { ask } from "./notices.ts";

export function mountGallery(): void {
  const opener = part("button", "gallery");
  opener.onclick = () => ask({ title: "Pick a seed", className: "gallery", body: gallery });
  watch(form, ({ nextRender }) => opener.disabled = !nextRender);
}

function gallery(close: () => void): HTMLElement[] {
  const grid = el("div", { className: "seeds" });
  const choose = (seed: string): void => {
    setValue("heightSeed", seed);
    close();
  };
  const deal = async (): Promise<void> => {
    fill(grid, ...Array.from({ length: 9 }, () => el("div", { className: "waiting" })));
    const seeds = await call("gallery", { values: values.value }).catch((error) => {
      close();
      throw error;
    });
    // None if a newer request took the place of this one.
    if (seeds.length === 0) return;
    fill(
      grid,
      ...seeds.map(({ seed, picture }) =>
        fill(button("", () => choose(seed)), el("img", { src: picture, alt: "" }), el("span", {}, seed))
      ),
    );
  };
  deal();
  return [grid, button("Nine more", deal, { className: "more" })];
}
