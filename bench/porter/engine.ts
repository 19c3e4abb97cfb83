import { noise, range } from "../workloads/geometry.ts";

const PACKAGES = 16;
const METHODS = 6;

/** Its place in its package decides a class's base, which gives a tree about five deep. */
const baseOf = (index: number): number | undefined =>
  index < PACKAGES ? undefined : (index % PACKAGES) + PACKAGES * ((Math.floor(index / PACKAGES) - 1) >> 1);

export const pathOf = (index: number): string => `src/engine/p${index % PACKAGES}/Part${index}.as`;

function method(index: number, n: number, other: number): string {
  return `
    /**
     * Adds the share of a neighbour to the samples, and gives how many of them have changed.
     *
     * @param scale How much of each neighbour's value is taken.
     * @param limit The number of samples to go through, or -1 for all.
     */
    public function gather${index}_${n}(scale:Number, limit:int = -1):uint {
      var other:Part${other} = _neighbour${index}_${n} as Part${other};
      if (!other) return 0;
      var changed:uint = 0;
      for (var i:int = 0; i < _samples.length && i != limit; i++) {
        var value:Number = other.weight * scale + Part${other}.STRIDE${other} / (i + 1);
        if (Math.abs(value - _samples[i]) > 1e-6) changed++;
        _samples[i] = value;
      }
      other.inner::touched += other.gather${other}_${(n + 1) % METHODS}(scale / 2, changed >> 1) / 2;
      dispatchEvent(new Event("gathered" + changed));
      return changed;
    }
`;
}

function part(index: number, count: number): string {
  const base = baseOf(index);
  // The first leads through every class, and the others close circles, as an engine's managers and scene graph do.
  const others = range(METHODS).map((n) => (n === 0 ? (index + 1) % count : Math.floor(noise(index, n) * count)));
  const imports = [...new Set([...others, base ?? index])].map((one) => `engine.p${one % PACKAGES}.Part${one}`);
  return `package engine.p${index % PACKAGES} {
${["engine.*", "flash.events.Event", "flash.geom.*", ...imports].map((path) => `  import ${path};`).join("\n")}

  use namespace inner;

  /** One of the engine's ${count} parts. */
  public class Part${index} extends ${base === undefined ? "Node" : `Part${base}`} {
    public static const STRIDE${index}:int = ${index % 13};
    private var _samples:Vector.<Number> = new Vector.<Number>(16, true);
    private var _transform:Matrix3D;
${others.map((_, n) => `    private var _neighbour${index}_${n}:Node;`).join("\n")}

    public function Part${index}(weight:Number = 1) {
      super(weight);
      _transform = new Matrix3D();
    }

    override public function update(time:int):void {
      super.update(time);
      _transform.appendRotation(time * weight, Vector3D.Y_AXIS);
    }
${others.map((other, n) => method(index, n, other)).join("")}  }
}
`;
}

const NODE = `package engine {
  import flash.events.EventDispatcher;

  use namespace inner;

  public class Node extends EventDispatcher {
    inner var touched:int;
    private var _weight:Number;

    public function Node(weight:Number = 1) { _weight = weight; }
    public function get weight():Number { return _weight; }
    public function update(time:int):void { touched = time; }
  }
}
`;

const MAIN = `package {
  import com.adobe.utils.AGALMiniAssembler;
  import engine.p0.Part0;
  import flash.display.Sprite;
  import flash.display3D.*;
  import flash.events.Event;

  [SWF(width="320", height="240", frameRate="60")]
  public class Main extends Sprite {
    private var part:Part0 = new Part0();
    private var context:Context3D;
    private var indices:IndexBuffer3D;

    public function Main() {
      stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, start);
      stage.stage3Ds[0].requestContext3D();
    }

    private function start(event:Event):void {
      context = stage.stage3Ds[0].context3D;
      context.configureBackBuffer(320, 240, 0);
      context.setProgram(new AGALMiniAssembler().assemble2(context, 1, "mov op, va0", "mov oc, fc0"));
      context.setProgramConstantsFromVector("fragment", 0, new <Number>[1, 0.5, 0, 1]);
      var vertices:VertexBuffer3D = context.createVertexBuffer(3, 2);
      vertices.uploadFromVector(new <Number>[-1, -1, 1, -1, 0, 1], 0, 3);
      context.setVertexBufferAt(0, vertices, 0, "float2");
      indices = context.createIndexBuffer(3);
      indices.uploadFromVector(new <uint>[0, 1, 2], 0, 3);
      addEventListener(Event.ENTER_FRAME, draw);
    }

    private function draw(event:Event):void {
      part.update(1);
      context.clear();
      context.drawTriangles(indices);
      context.present();
    }
  }
}
`;

/** The sources, by path, of a movie with the shape of one on a 3D engine: `count` classes that all lead to each other. */
export function engineSources(count: number): Record<string, string> {
  return {
    "src/Main.as": MAIN,
    "src/engine/Node.as": NODE,
    "src/engine/inner.as": "package engine { public namespace inner; }\n",
    ...Object.fromEntries(range(count).map((index) => [pathOf(index), part(index, count)])),
  };
}
