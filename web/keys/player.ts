// The player's keys, which also move a probe. They go by their place on the keyboard, not by their letter.

export const WAYS: Record<string, [x: number, y: number]> = {
  KeyW: [0, -1],
  KeyA: [-1, 0],
  KeyS: [0, 1],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
/** In first person these turn the player, and do not move them. */
export const SPINS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
export const [CROUCH, USE, THROW, TORCH] = ["KeyC", "KeyE", "KeyF", "KeyT"];
export const TURNS: Record<string, number> = { KeyQ: -1, KeyE: 1 };
