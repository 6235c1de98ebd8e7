/** A selector for what the prose points at: tones, named marks, readouts and controls. */
export const partsNamed = (names: string[]): string =>
  names
    .map((n) => `.lsq-tone-${n},[data-mark="${n}"],[data-readout="${n}"],[data-control="${n}"]`)
    .join();
