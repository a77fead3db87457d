// The Web Audio graph: a channel for each sound, and the one output that they all feed.

/** Where a sound is for the listener. */
export interface Place {
  /** From -1, left, to 1, right. */
  pan: number;
  /** From 0 to 1. */
  gain: number;
  /** Whether it comes through a shut door, or a floor. */
  muffled?: boolean;
  /** From 0 to 1, straight behind. Two ears cannot tell that from ahead, so it is made duller. */
  behind?: number;
}

const OPEN_HERTZ = 8000;
const BEHIND_HERTZ = 2000;
const MUFFLED_HERTZ = 700;
/** A sound wholly in one ear is unpleasant on headphones. */
const WIDEST_PAN = 0.85;
/** The time constant of every change, which would click if it were sudden. */
const GLIDE_SECONDS = 0.02;
const CEILING = 0.98;

/** Web Audio throws on a number that is not finite, so that becomes 0. */
export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value || 0));
}

export class Output {
  readonly input: AudioNode;
  private readonly volume: GainNode;

  constructor(
    readonly context: BaseAudioContext,
    volume: number,
  ) {
    // The compressor tames a chorus, and the curve rounds off what its attack lets through.
    this.input = new DynamicsCompressorNode(context, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
    const curve = Float32Array.from({ length: 1025 }, (_, at) => softened(at / 512 - 1));
    this.volume = new GainNode(context, { gain: volume });
    this.input.connect(new WaveShaperNode(context, { curve })).connect(this.volume).connect(context.destination);
  }

  setVolume(volume: number): void {
    this.volume.gain.setTargetAtTime(volume, this.context.currentTime, GLIDE_SECONDS);
  }
}

function softened(sample: number): number {
  return CEILING * (sample - sample ** 9 / 9);
}

function settings({ pan, gain, muffled, behind = 0 }: Place) {
  const open = OPEN_HERTZ + (BEHIND_HERTZ - OPEN_HERTZ) * clamp(behind);
  return { pan: WIDEST_PAN * clamp(pan, -1), gain: clamp(gain), frequency: muffled ? MUFFLED_HERTZ : open };
}

export class Channel {
  readonly context: BaseAudioContext;
  readonly input: GainNode;
  private readonly door: BiquadFilterNode;
  private readonly distance: GainNode;
  private readonly panner: StereoPannerNode;
  private endsAt = Number.POSITIVE_INFINITY;

  constructor({ context, input }: Output, place: Place) {
    const { pan, gain, frequency } = settings(place);
    this.context = context;
    this.input = new GainNode(context);
    this.door = new BiquadFilterNode(context, { type: "lowpass", frequency, Q: -3 });
    this.distance = new GainNode(context, { gain });
    this.panner = new StereoPannerNode(context, { pan });
    this.input.connect(this.door).connect(this.distance).connect(this.panner).connect(input);
  }

  get isOpen(): boolean {
    return this.context.currentTime < this.endsAt;
  }

  move(place: Place): void {
    const { pan, gain, frequency } = settings(place);
    const now = this.context.currentTime;
    this.panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    this.distance.gain.setTargetAtTime(gain, now, GLIDE_SECONDS);
    this.door.frequency.setTargetAtTime(frequency, now, GLIDE_SECONDS);
  }

  /** Fades out at a time on the context's clock, unless it already ends sooner. */
  endAt(time: number): void {
    this.endsAt = Math.min(this.endsAt, time);
    this.input.gain.setTargetAtTime(0, time, GLIDE_SECONDS);
  }

  /** Its nodes stay connected: the browser frees them once their sources have run out. */
  close(): void {
    this.endAt(this.context.currentTime);
  }
}
