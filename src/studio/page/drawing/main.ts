// Drawing a design on the map.
import { mountHistory } from "./history.ts";
import { mountKeys } from "./keys.ts";
import { mountList } from "./list.ts";
import { mountOverlay } from "./overlay.ts";
import { mountPointer } from "./pointer.ts";
import { mountRemarks } from "./remarks.ts";
import { mountTools } from "./tools.ts";

export function mountDrawing(): void {
  mountHistory();
  mountTools();
  mountList();
  mountOverlay();
  mountRemarks();
  mountPointer();
  mountKeys();
}
