// Turning the scene, by dragging or with the arrow keys.
const RADIANS_PER_PIXEL = 0.008;
/** Past a quarter turn the scene would be upside down, and would turn against the drag. */
const MAX_TILT = 1.5;
/** Each key stands for a drag of so many pixels. */
const ARROWS: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-16, 0],
  ArrowRight: [16, 0],
  ArrowUp: [0, -16],
  ArrowDown: [0, 16],
};

export class Orbit {
  turn = 0.4;
  tilt = 0.9;

  constructor(stage: HTMLElement, onChange: () => void) {
    const drag = (right: number, down: number): void => {
      this.turn += right * RADIANS_PER_PIXEL;
      this.tilt = Math.max(-MAX_TILT, Math.min(this.tilt + down * RADIANS_PER_PIXEL, MAX_TILT));
      onChange();
    };
    let last: PointerEvent;
    stage.onpointerdown = (event) => {
      stage.setPointerCapture(event.pointerId);
      last = event;
    };
    stage.onpointermove = (event) => {
      if (!stage.hasPointerCapture(event.pointerId) || event.pointerId !== last.pointerId) return;
      drag(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    };
    stage.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      drag(...arrow);
    };
  }
}
