// Shows a scene, and glides its pieces from one scene to the next.
import type { Scene } from "../src/core/scene";
import { t } from "../src/i18n/translate";
import { minus, originOf, outline, placeOf, routeOf, UNIT, type Point } from "../src/render/geometry";
import { moved, path } from "../src/render/markup";
import { skinned, type Skin } from "../src/render/skin";
import { cellFor, hasText, layoutOf, sceneSvg } from "../src/render/svg";
import { currentTheme, element, prefersReducedMotion } from "./dom";

const USUAL_CELL = 84;
const MAX_CELL = 126;
/** Below these sizes in pixels a board scrolls. One with no text may shrink further, but only to fit the width. */
const MIN_CELL = { usual: 26, plain: 16 };
const GLIDE = 130;
const MAX_GLIDE = 700;
const FADE = 350;

const translation = ({ x, y }: Point): string => `translate(${x * UNIT}px, ${y * UNIT}px)`;

export class Stage {
  readonly element = element("div", { class: "stage", tabindex: "0", role: "application" });
  coloured = false;
  skin?: Skin;
  private scene?: Scene;
  private lit: number[] = [];

  /** `markup` draws the scene in place of the usual picture. */
  show(scene: Scene | undefined, markup?: string): void {
    this.scene = scene;
    this.element.ariaLabel = scene?.description ?? t("Board");
    if (!scene) return this.element.replaceChildren(element("p", {}, t("This board is too large to draw.")));
    const cell = Math.min(MAX_CELL, cellFor(scene, Infinity, USUAL_CELL));
    const style = { theme: currentTheme(), cell, coloured: this.coloured, floor: this.skin?.floor };
    this.element.innerHTML = sceneSvg(this.skin ? skinned(scene, this.skin) : scene, style, markup).svg;
    // A glide may cross the whole board, so all of it should be in view.
    const across = hasText(scene) && !scene.pieces.some(({ gliding }) => gliding) ? MIN_CELL.usual : MIN_CELL.plain;
    const { width, height } = layoutOf(scene);
    this.element.style.setProperty("--min-width", `${(width * across) / UNIT}px`);
    this.element.style.setProperty("--min-height", `${(height * MIN_CELL.usual) / UNIT}px`);
    this.light(this.lit);
  }

  redraw(): void {
    if (this.scene) this.show(this.scene);
  }

  /**
   * Shows `scene`, with each piece coming by its way in `before`: the earlier position, with the move's trail.
   * The piece that is `held` by the pointer is there at once.
   */
  glide(before: Scene | undefined, scene: Scene | undefined, pace = 1, held?: string): void {
    const old = this.groups();
    this.show(scene);
    if (!before || !scene || prefersReducedMotion()) return;
    const groups = this.groups();
    let longest = 0;
    for (const piece of before.pieces) {
      const leaver = groups.has(piece.id) ? undefined : old.get(piece.id);
      // A piece that starts on its door leaves without moving.
      const route = routeOf(before, piece, scene) ?? (leaver && piece.leaving ? [{ x: 0, y: 0 }] : undefined);
      const group = groups.get(piece.id) ?? leaver;
      if (!route || !group || (piece.id === held && !leaver)) continue;
      const start = originOf(before, piece);
      const frames: Keyframe[] = route.slice(piece.id === held ? -1 : 0).map(({ x, y }) => ({
        transform: translation({ x: start.x + x, y: start.y + y }),
      }));
      const legs = route.slice(1).map((turn, index) => minus(turn, route[index]));
      const cells = legs.reduce((sum, { x, y }) => sum + Math.max(1, Math.hypot(x, y)), 0);
      const duration = Math.min(MAX_GLIDE, GLIDE * (0.5 + cells / 2)) * pace;
      longest = Math.max(longest, duration);
      if (leaver) {
        this.element.querySelector("svg > g")?.append(leaver);
        leaver.removeAttribute("data-piece");
        const arrived = Object.assign(frames[frames.length - 1], { opacity: 1, offset: frames.length > 1 ? 0.6 : 0 });
        frames.push({ ...arrived, opacity: 0, offset: 1 });
      }
      const animation = group.animate(frames, {
        duration: leaver ? Math.max(FADE, duration * 1.6) : duration,
        easing: "ease-in-out",
      });
      animation.onfinish = () => leaver?.remove();
    }
    // The next arrow and the focus ring belong to the position that the pieces have yet to reach.
    for (const overlay of this.element.querySelectorAll(".trails, .focus")) {
      overlay.animate({ opacity: [0, 0, 1], offset: [0, 0.7, 1] }, longest * 1.4);
    }
  }

  /** Rings these cells, for the keyboard's focus. */
  light(cells: number[]): void {
    const { scene } = this;
    this.lit = cells;
    this.element.querySelector(".focus")?.remove();
    if (!scene || cells.length === 0) return;
    const places = cells.map((cell) => placeOf(scene, cell));
    const ring = moved(0, 0, path(outline(places, 1, 8), {}), { class: "focus" });
    this.element.querySelector("svg > g")?.insertAdjacentHTML("beforeend", ring);
  }

  /** Scrolls a wide board sideways to a hint's arrow, the keyboard's focus or the only piece, with room to spare. */
  reveal(): void {
    const only = this.scene?.pieces.length === 1 ? this.element.querySelector("[data-piece]") : undefined;
    const mark = this.element.querySelector(".trails") ?? this.element.querySelector(".focus") ?? only;
    if (!mark) return;
    const { left, right } = mark.getBoundingClientRect();
    const view = this.element.getBoundingClientRect();
    const spare = 2 * MIN_CELL.plain;
    this.element.scrollLeft += Math.min(0, left - spare - view.left) || Math.max(0, right + spare - view.right);
  }

  /** Holds a dragged piece a little out of its place. */
  lean(id: string, by: Point): void {
    const piece = this.scene?.pieces.find((candidate) => candidate.id === id);
    const group = this.groups().get(id);
    if (!this.scene || !piece || !group) return;
    const { x, y } = originOf(this.scene, piece);
    group.setAttribute("transform", `translate(${(x + by.x) * UNIT} ${(y + by.y) * UNIT})`);
    this.element.querySelector(".focus")?.setAttribute("transform", `translate(${by.x * UNIT} ${by.y * UNIT})`);
  }

  /** In cells from the board's corner. */
  pointAt({ clientX, clientY }: MouseEvent): Point | undefined {
    const matrix = this.element.querySelector("svg")?.getScreenCTM();
    if (!matrix || !this.scene) return undefined;
    const { x, y } = minus(
      new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse()),
      layoutOf(this.scene).corner,
    );
    return { x: x / UNIT, y: y / UNIT };
  }

  private groups(): Map<string, SVGGElement> {
    const groups = this.element.querySelectorAll<SVGGElement>("[data-piece]");
    return new Map([...groups].map((group) => [group.dataset.piece ?? "", group]));
  }
}
