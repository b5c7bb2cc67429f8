/// <reference lib="dom" />
// The players' map in a browser. Longitude is a tile's x, and latitude its y, from the top.
// @ts-types="npm:@types/leaflet@1.9.23"
import * as L from "npm:leaflet@1.9.4/dist/leaflet-src.esm.js";
import type { Point } from "../../grid/rect.ts";
import type { Landmark, SiteData, TileView } from "../annotations.ts";

/** The zoom at which a link or the list shows a place. */
const CLOSE_ZOOM = 1;
const MOST_LISTED = 200;
const RULER_WIDTH = 26;

const part = <Part extends HTMLElement>(id: string): Part => document.getElementById(id) as Part;

/** Strings become text, and never markup. */
function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...contents: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...contents);
  return made;
}

const site: SiteData = JSON.parse(part("site").textContent);
const { size, columns, landmarks, zooms } = site;
const cell = size / columns.length;
const bounds = L.latLngBounds([0, 0], [size, size]);

const map = L.map("map", {
  crs: L.Util.extend({}, L.CRS.Simple, {
    transformation: new L.Transformation(1, 0, 1, 0),
    distance: (a: L.LatLng, b: L.LatLng) => site.tileMetres * L.CRS.Simple.distance(a, b),
  }),
  minZoom: zooms.least,
  maxZoom: zooms.most,
  maxBounds: bounds.pad(2),
  zoomSnap: 0,
  wheelPxPerZoomLevel: 45,
  zoomControl: false,
  attributionControl: false,
});

const middleOf = ({ x, y }: Point): L.LatLng => L.latLng(y + 0.5, x + 0.5);
const isOnMap = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < size;
const tileAt = ({ lat, lng }: L.LatLng): Point => ({ x: Math.floor(lng), y: Math.floor(lat) });
const areaOf = ({ x, y }: Point, width = 1, height = 1): L.LatLngBounds =>
  L.latLngBounds([y, x], [y + height, x + width]);

function cellOf({ x, y }: Point): string {
  return columns[Math.floor((x + 0.5) / cell)] + (Math.floor((y + 0.5) / cell) + 1);
}

const described = (tile: Point): string => `${tile.x}, ${tile.y} · ${cellOf(tile)}`;

function groundLayer(view: TileView, zIndex: number): L.TileLayer {
  // A dense screen takes the next level's pictures, at half their size.
  const finer = devicePixelRatio > 1 ? 1 : 0;
  const options = {
    stride: ({ z }: L.Coords) => 2 ** (-z - finer),
    tileSize: site.pixels >> finer,
    minZoom: zooms.least,
    minNativeZoom: Math.log2(site.pixels / size) - finer,
    maxNativeZoom: -finer,
    bounds,
    zIndex,
  };
  return L.tileLayer(`tiles/${view}-{stride}-{x}-{y}.png`, options);
}

/** A switch in the panel. */
function offer(name: string, checked: boolean, onSwitch: (isOn: boolean) => void): void {
  const box = make("input", { type: "checkbox", checked, onchange: () => onSwitch(box.checked) });
  part("layers").append(make("label", {}, box, name));
  onSwitch(checked);
}

function show(layer: L.Layer, isOn: boolean): void {
  if (isOn) layer.addTo(map);
  else layer.remove();
}

/** The lines lie on the map, and their letters and numbers stay along its edges, or the screen's. */
function mountGrid(): void {
  const steps = columns.slice(1).map((_, i) => (i + 1) * cell);
  const lines = steps.flatMap((at): L.LatLngTuple[][] => [[[0, at], [size, at]], [[at, 0], [at, size]]]);
  const grid = L.polyline(lines, { className: "grid", interactive: false });
  const rulers = { x: part("columns"), y: part("rows") };
  const rule = (axis: "x" | "y"): void => {
    const corner = map.latLngToContainerPoint([0, 0]);
    const start = corner[axis];
    const inset = Math.max(0, corner[axis === "x" ? "y" : "x"] - RULER_WIDTH);
    rulers[axis].style[axis === "x" ? "top" : "left"] = `${inset}px`;
    const gap = cell * 2 ** map.getZoom();
    rulers[axis].replaceChildren(...columns.flatMap((letter, i) => {
      const from = Math.max(0, start + i * gap);
      const to = Math.min(map.getSize()[axis], start + (i + 1) * gap);
      const name = make("span", {}, axis === "x" ? letter : String(i + 1));
      name.style[axis === "x" ? "left" : "top"] = `${(from + to) / 2}px`;
      return to - from >= Math.min(gap - 1, 40) ? [name] : [];
    }));
  };
  map.on("move viewreset", () => (["x", "y"] as const).forEach(rule));
  offer("Grid", true, (isOn) => {
    show(grid, isOn);
    rulers.x.hidden = rulers.y.hidden = !isOn;
  });
}

function shapesOf({ area, course }: Landmark): L.Layer[] {
  const interactive = false;
  if (area) return [L.rectangle(areaOf(area, area.width, area.height), { className: "deed", interactive })];
  if (!course) return [];
  const line = course.map(({ x, y }) => L.latLng(y, x));
  const ends = [...new Set([line[0], line.at(-1)!])];
  return [
    ...["casing", "course"].map((className) => L.polyline(line, { className, interactive })),
    ...ends.map((end) => L.circleMarker(end, { className: "end", radius: 3.5, interactive })),
  ];
}

/** Only the names near the screen are on the page, as there may be thousands. */
function mountLandmarks(kind: Landmark["kind"], title: string): void {
  const own = [...landmarks.entries()].filter(([, landmark]) => landmark.kind === kind);
  if (own.length === 0) return;
  const names = L.layerGroup();
  const all = L.layerGroup([names, ...own.flatMap(([, landmark]) => shapesOf(landmark))]);
  map.on("moveend", () => {
    const sides = site.sides[Math.floor(map.getZoom()) - zooms.least];
    const near = map.getBounds().pad(0.5);
    names.clearLayers();
    for (const [i, landmark] of own) {
      if (!near.contains(middleOf(landmark)) || (!sides[i] && kind !== "spawn")) continue;
      const html = make("span", { className: sides[i] ?? "", hidden: !sides[i] }, landmark.name);
      const icon = L.divIcon({ html, className: `landmark ${kind}`, iconSize: [0, 0] });
      L.marker(middleOf(landmark), { icon, interactive: false, keyboard: false }).addTo(names);
    }
  });
  offer(title, true, (isOn) => show(all, isOn));
}

function mountOre(ores: NonNullable<SiteData["ores"]>): void {
  const layer = groundLayer("ore", 2);
  part("ores").append(...ores.map(({ name, colour }) => {
    const swatch = make("i", {});
    swatch.style.background = colour;
    return make("li", {}, swatch, name);
  }));
  offer("Ore", false, (isOn) => {
    show(layer, isOn);
    part("ores").hidden = !isOn;
  });
}

/** The tile that the address points to. */
let pinned: Point | undefined;

/** `#X,Y,ZOOM` pins a tile, and `#@X,Y,ZOOM` only looks at one. The zoom may be left out. */
function address(): string {
  // The whole map takes another zoom on another screen.
  if (!pinned && map.getBounds().contains(bounds)) return location.href.split("#")[0];
  const { x, y } = pinned ?? tileAt(map.getCenter());
  return `#${pinned ? "" : "@"}${x},${y},${Number(map.getZoom().toFixed(2))}`;
}

function updateAddress(): void {
  history.replaceState(null, "", address());
}

/** A page that came by plain HTTP has no clipboard, and gets an ordinary link. */
function linkTo({ x, y }: Point): HTMLAnchorElement {
  const link = make("a", { href: `#${x},${y}` }, isSecureContext ? "Copy link" : "Link");
  link.onclick = (event) => {
    if (!isSecureContext) return;
    event.preventDefault();
    navigator.clipboard.writeText(location.href).then(() => link.replaceChildren("Copied"));
  };
  return link;
}

function pin(tile: Point, name?: string): void {
  const heading = name ? [make("b", {}, name)] : [];
  const content = make("div", {}, ...heading, make("span", {}, described(tile)), linkTo(tile));
  const outline = L.rectangle(areaOf(tile), { className: "tile", interactive: false });
  const popup = L.popup({ offset: [0, 0], autoPan: false }).setLatLng(middleOf(tile)).setContent(content).openOn(map);
  outline.addTo(map);
  pinned = tile;
  popup.on("remove", () => {
    outline.remove();
    pinned = undefined;
    updateAddress();
  });
  updateAddress();
}

function goTo(tile: Point, name?: string): void {
  // On a phone, the panel would hide the place.
  if (!matchMedia("(min-width: 720px)").matches) part<HTMLDetailsElement>("panel").open = false;
  map.setView(middleOf(tile), Math.max(map.getZoom(), CLOSE_ZOOM), { animate: false });
  pin(tile, name);
}

function followAddress(): void {
  const [, unpinned, x, y, zoom = CLOSE_ZOOM] = /^#(@?)(-?\d+),(-?\d+)(?:,(-?\d+(?:\.\d+)?))?/.exec(location.hash) ??
    [];
  const tile = { x: Number(x), y: Number(y) };
  map.closePopup();
  if (!unpinned && !isOnMap(tile)) {
    return void map.fitBounds(bounds, { padding: [RULER_WIDTH, RULER_WIDTH], animate: false });
  }
  map.setView(middleOf(tile), Number(zoom), { animate: false });
  if (!unpinned) pin(tile, landmarks.find((landmark) => landmark.x === tile.x && landmark.y === tile.y)?.name);
}

function mountSearch(): void {
  type Place = Point & Partial<Landmark>;
  const query = part<HTMLInputElement>("query");
  const found = (): Place[] => {
    const [, x, y] = /^\s*(\d+)[\s,]+(\d+)\s*$/.exec(query.value) ?? [];
    if (x) return [{ x: Number(x), y: Number(y) }].filter(isOnMap);
    return landmarks.filter(({ name }) => name.toLowerCase().includes(query.value.trim().toLowerCase()));
  };
  const entry = (place: Place): HTMLElement => {
    const contents = [make("span", {}, place.name ?? `${place.x}, ${place.y}`), make("small", {}, cellOf(place))];
    const onclick = (): void => goTo(place, place.name);
    return make("li", {}, make("button", { className: place.kind ?? "", onclick }, ...contents));
  };
  const list = (): void => part("landmarks").replaceChildren(...found().slice(0, MOST_LISTED).map(entry));
  query.oninput = list;
  part("find").onsubmit = (event) => {
    event.preventDefault();
    part("landmarks").querySelector("button")?.click();
  };
  list();
}

function mountPointer(): void {
  const outline = L.rectangle(bounds, { className: "tile", interactive: false });
  let pointer: L.Point | undefined;
  const tell = (): void => {
    const tile = pointer ? tileAt(map.containerPointToLatLng(pointer)) : { x: -1, y: -1 };
    part("readout").textContent = isOnMap(tile) ? described(tile) : "";
    show(outline.setBounds(areaOf(tile)), isOnMap(tile) && map.getZoom() >= 3);
  };
  map.on("mousemove", ({ containerPoint }) => pointer = containerPoint).on("mouseout", () => pointer = undefined);
  map.on("mousemove mouseout moveend", tell);
  map.on("click", ({ latlng }) => isOnMap(tileAt(latlng)) && pin(tileAt(latlng)));
}

groundLayer("terrain", 1).addTo(map);
L.control.zoom({ position: "bottomright" }).addTo(map);
L.control.scale({ imperial: false }).addTo(map);
mountGrid();
mountLandmarks("spawn", "Starts");
mountLandmarks("label", "Names");
mountLandmarks("work", "Tunnels and fords");
mountLandmarks("deed", "Deeds");
if (site.ores) mountOre(site.ores);
mountSearch();
mountPointer();
map.on("moveend", () => {
  part("map").classList.toggle("close", map.getZoom() >= 1);
  updateAddress();
});
addEventListener("hashchange", followAddress);
part<HTMLDetailsElement>("panel").open = matchMedia("(min-width: 720px)").matches;
followAddress();
