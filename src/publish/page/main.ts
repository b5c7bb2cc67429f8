/// <reference lib="dom" />
// The players' map in a browser. Longitude is a tile's x, and latitude its y, from the top.
// @ts-types="npm:@types/leaflet@1.9.23"
import * as L from "npm:leaflet@1.9.4/dist/leaflet-src.esm.js";
import type { Point } from "../../grid/rect.ts";
import type { Landmark, SiteData, TileView } from "../annotations.ts";
import { type Place, search, squareOf } from "../search.ts";

/** The zoom at which a link or the list shows a place. */
const CLOSE_ZOOM = 1;
const MOST_LISTED = 200;
const RULER_WIDTH = 26;
/** A card keeps this far from the right and the foot of the screen, where the zoom buttons are. */
const CARD_MARGIN = 52;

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
const panel = part<HTMLDetailsElement>("panel");
const hasRoomForPanel = matchMedia("(min-width: 720px)");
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

const described = (tile: Point): string => `${tile.x}, ${tile.y} · ${squareOf(tile, site)}`;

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
  // In a pane, to lie under a card. The pane is held still while the map moves.
  const pane = map.createPane("rulers");
  pane.append(rulers.x, rulers.y);
  map.on("move viewreset", () => L.DomUtil.setPosition(pane, map.containerPointToLayerPoint([0, 0])));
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

/** The map slides until a card is whole, and clear of the rulers and of the panel: beside it, or under its title. */
function roomForCard(): L.PopupOptions {
  const { left, bottom } = panel.getBoundingClientRect();
  const top = panel.open ? RULER_WIDTH : bottom + 6;
  const right = panel.open ? innerWidth - left + 6 : CARD_MARGIN;
  // The width is that of its text, without the card's own margins.
  const maxWidth = Math.min(300, innerWidth - RULER_WIDTH - right - CARD_MARGIN);
  return { maxWidth, autoPanPaddingTopLeft: [RULER_WIDTH, top], autoPanPaddingBottomRight: [right, CARD_MARGIN] };
}

function pin(tile: Place): void {
  // On a phone, the panel would hide the place.
  if (!hasRoomForPanel.matches) panel.open = false;
  const heading = tile.name ? [make("b", {}, tile.name)] : [];
  const content = make("div", {}, ...heading, make("span", {}, described(tile)), linkTo(tile));
  const outline = L.rectangle(outlineOf(tile), { className: "tile", interactive: false });
  const popup = L.popup({ offset: [0, 0], ...roomForCard() }).setLatLng(middleOf(tile)).setContent(content).openOn(map);
  outline.addTo(map);
  pinned = tile;
  popup.on("remove", () => {
    outline.remove();
    pinned = undefined;
    updateAddress();
  });
  updateAddress();
}

function outlineOf({ kind, area, ...tile }: Place): L.LatLngBounds {
  return kind === "square" && area ? areaOf(area, area.width, area.height) : areaOf(tile);
}

function frame(area: L.LatLngBounds): void {
  map.fitBounds(area, { padding: [RULER_WIDTH, RULER_WIDTH], animate: false });
}

function goTo(place: Place): void {
  if (place.kind === "square") frame(outlineOf(place));
  else map.setView(middleOf(place), Math.max(map.getZoom(), CLOSE_ZOOM), { animate: false });
  pin(place);
}

function followAddress({ hash }: URL | Location): void {
  const [, unpinned, x, y, zoom = CLOSE_ZOOM] = /^#(@?)(-?\d+),(-?\d+)(?:,(-?\d+(?:\.\d+)?))?/.exec(hash) ?? [];
  const tile = { x: Number(x), y: Number(y) };
  map.closePopup();
  if (!unpinned && !isOnMap(tile)) return frame(bounds);
  map.setView(middleOf(tile), Number(zoom), { animate: false });
  if (!unpinned) pin(landmarks.find((landmark) => landmark.x === tile.x && landmark.y === tile.y) ?? tile);
}

function mountSearch(): void {
  const query = part<HTMLInputElement>("query");
  const entry = (place: Place): HTMLElement => {
    const contents = [
      make("span", {}, place.name ?? `${place.x}, ${place.y}`),
      make("small", {}, squareOf(place, site)),
    ];
    const onclick = (): void => goTo(place);
    return make("li", {}, make("button", { className: place.kind ?? "", onclick }, ...contents));
  };
  const lastTile = { x: size - 1, y: size - 1 };
  const advice = `Try a name, a square up to ${squareOf(lastTile, site)}, or x, y up to ${size - 1}.`;
  const list = (): void => {
    const found = search(query.value, site);
    part("landmarks").replaceChildren(...found.slice(0, MOST_LISTED).map(entry));
    part("unfound").textContent = found.length === 0 && query.value.trim() ? `Nothing matches. ${advice}` : "";
  };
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
  // It asks to zoom, and not for a card, which the zoom would leave over the screen's edge.
  map.on("dblclick", () => map.closePopup());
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
// The event's address, as a slide that ends just before the event rewrites the page's.
addEventListener("hashchange", ({ newURL }) => followAddress(new URL(newURL)));
panel.open = hasRoomForPanel.matches;
followAddress(location);
