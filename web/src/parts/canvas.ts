/** Puts a picture on a canvas, one of its pixels to each of the screen's. */
export function display(canvas: HTMLCanvasElement, picture: ImageBitmap, density: number): void {
  canvas.style.width = `${picture.width / density}px`;
  if (canvas.width !== picture.width) canvas.width = picture.width;
  if (canvas.height !== picture.height) canvas.height = picture.height;
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
}
