// One picture over the whole map.
import type { OverlayInfo } from "../../protocol.ts";
import { computed, L } from "../deps.ts";
import { watch } from "../dom.ts";
import { boundsOf, map, mapSize } from "../map.ts";
import { place } from "../viewing.ts";

/** Over the map's pictures, and under the marks. */
const Z_INDEX = 250;

/** The one that is mounted later lies on top. */
export function mountOverlay(name: string, overlay: () => OverlayInfo | false | undefined): void {
  map.createPane(name).style.zIndex = String(Z_INDEX);
  const address = computed(() => {
    const info = overlay();
    if (!info || mapSize.value === 0) return undefined;
    // No finer than the screen, which would drop a lone house between its pixels.
    const onScreen = mapSize.value * 2 ** (place.value?.zoom ?? 0);
    return `/overlays/${info.id}/${info.sides.find((side) => side <= onScreen) ?? info.sides.at(-1)}`;
  });
  const picture = L.imageOverlay("", boundsOf(1), { pane: name, className: `overlay ${name}` });
  watch(mapSize, (size) => picture.setBounds(boundsOf(size)));
  watch(address, (address) => address ? picture.setUrl(address).addTo(map) : picture.remove());
}
