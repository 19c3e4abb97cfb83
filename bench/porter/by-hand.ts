import { offerLoops } from "./loop-page.ts";

const COUNT = 10_000;
const SIDE = 100;

class Particle {
  x: number = 0.5;
  home: number = 0.5;
  speed: number = 0.5;

  constructor(home: number) {
    this.home = home;
    this.speed = home / 1000;
  }
}

/** Loops.as, as it would be written in TypeScript. */
class Loops {
  readonly swarm: Particle[] = [];
  readonly vertices: number[] = [];
  readonly pixels: number[] = [];

  constructor() {
    for (let i = 0; i < COUNT; i++) {
      this.swarm.push(new Particle(i + 0.5));
      this.vertices.push(0, 0, 0);
      this.pixels.push((i * 1657) & 0xffffff);
    }
  }

  particles(time: number): number {
    let total = 0;
    for (const particle of this.swarm) {
      particle.x = particle.home + particle.speed * time;
      if (particle.x > 5000) particle.x -= 5000;
      total += particle.x;
    }
    return total;
  }

  waves(time: number): number {
    let at = 0;
    for (let row = 0; row < SIDE; row++) {
      for (let column = 0; column < SIDE; column++) {
        this.vertices[at++] = column * 0.1;
        this.vertices[at++] = this.height(column, row, time);
        this.vertices[at++] = row * 0.1;
      }
    }
    return this.vertices[at - 2];
  }

  colours(time: number): number {
    const shade = time & 255;
    let checksum = 0;
    for (let i = 0; i < this.pixels.length; i++) {
      const pixel = this.pixels[i];
      const red = (pixel >> 16) & 255;
      const green = (pixel >> 8) & 255;
      const grey = ((red + green + (pixel & 255) + shade) / 4) | 0;
      checksum += grey << (i & 7);
    }
    return checksum;
  }

  height(column: number, row: number, time: number): number {
    return (column - time) * (row + time) * 0.001;
  }
}

offerLoops(new Loops());
