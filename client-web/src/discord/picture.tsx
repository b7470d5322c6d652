// A cast's three cards as a PNG. Discord shows no SVG, and an SVG drawn as an image has none of the page's styles
// or fonts. So the cards are laid out off the screen, and each shape is painted as the page styles it.
import { render } from "preact";
import { Card } from "@/cards/Card";
import { CORNERS, cardArt, cardName } from "@/cards/deck";
import type { Spread } from "./messages";

type Pen = CanvasRenderingContext2D;

// In the units of a card's face.
const WIDTH = 120;
const HEIGHT = 200;
const MARGIN = 14;
/** The cathexis stands between the others, and higher. */
const RISE = 28;
const COLUMNS = { focus: 0, cathexis: 1, fulcrum: 2 };
const SCALE = 2;

export const inWords = ({ asterism, inverted }: Spread): string =>
  CORNERS.map((corner) => asterism[corner])
    .map((card) => cardName(card) + (inverted.includes(card) ? " (inverted)" : ""))
    .join(", ");

function paintGround(pen: Pen, face: Element): void {
  const colours = getComputedStyle(face).backgroundImage.match(/rgb\(.*?\)/g) ?? [];
  const ground = pen.createRadialGradient(WIDTH / 2, HEIGHT / 2, 0, WIDTH / 2, HEIGHT / 2, HEIGHT / 1.7);
  for (const [at, colour] of colours.entries()) ground.addColorStop(at / colours.length, colour);
  pen.fillStyle = ground;
  pen.beginPath();
  pen.roundRect(0, 0, WIDTH, HEIGHT, 8);
  pen.fill();
}

function paintShape(pen: Pen, shape: SVGGraphicsElement): void {
  const style = getComputedStyle(shape);
  const number = (name: string) => Number(shape.getAttribute(name));
  pen.save();
  for (const part of [shape.closest("g"), shape]) {
    const matrix = part?.transform.baseVal.consolidate()?.matrix;
    if (matrix) pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }
  Object.assign(pen, {
    globalAlpha: Number(style.opacity),
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth: Number.parseFloat(style.strokeWidth),
    font: `${style.fontWeight} ${shape.getAttribute("font-size")}px ${style.fontFamily}`,
    textAlign: "center",
  });
  pen.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
  const outline = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.matches("circle")) outline.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
  if (shape.matches("text")) pen.fillText(shape.textContent ?? "", number("x"), number("y"));
  if (style.fill !== "none") pen.fill(outline);
  if (style.stroke !== "none") pen.stroke(outline);
  pen.restore();
}

async function paintArt(pen: Pen, address: string): Promise<void> {
  const art = await createImageBitmap(await (await fetch(address)).blob());
  const fit = Math.min(WIDTH / art.width, HEIGHT / art.height);
  const [width, height] = [art.width * fit, art.height * fit];
  pen.drawImage(art, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
}

export async function pictureOf({ asterism, inverted }: Spread): Promise<Blob> {
  const canvas = document.createElement("canvas");
  canvas.width = SCALE * (3 * WIDTH + 4 * MARGIN);
  canvas.height = SCALE * (HEIGHT + RISE + 2 * MARGIN);
  const pen = canvas.getContext("2d") as Pen;
  const page = getComputedStyle(document.body);
  await document.fonts.load(`700 1em ${page.getPropertyValue("--title-font")}`);
  pen.fillStyle = page.getPropertyValue("--night");
  pen.fillRect(0, 0, canvas.width, canvas.height);

  for (const corner of CORNERS) {
    const card = asterism[corner];
    pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    pen.translate(MARGIN + COLUMNS[corner] * (WIDTH + MARGIN), MARGIN + (corner === "cathexis" ? 0 : RISE));
    if (inverted.includes(card)) pen.transform(-1, 0, 0, -1, WIDTH, HEIGHT);
    const easel = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    render(<Card card={card} />, easel);
    for (const face of easel.querySelectorAll(".card-face")) paintGround(pen, face);
    for (const shape of easel.querySelectorAll<SVGGraphicsElement>("path, circle, text"))
      paintShape(pen, shape);
    render(null, easel);
    easel.remove();
    const art = cardArt.peek()[card];
    if (art) await paintArt(pen, art);
  }
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
