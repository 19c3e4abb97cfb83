import { AGALMiniAssembler, BitmapData, createContext3D } from "molehill";

const context = createContext3D(new OffscreenCanvas(1, 1));
context.configureBackBuffer(32, 32, 4, true, true);
const vertices = context.createVertexBuffer(3, 2);
vertices.uploadFromVector([-1, -1, -1, 3, 3, -1], 0, 3);
const indices = context.createIndexBuffer(3);
indices.uploadFromVector([0, 1, 2], 0, 3);
context.setVertexBufferAt(0, vertices, 0, "float2");
context.setProgram(new AGALMiniAssembler().assemble2(context, 1, "mov op, va0", "mov oc, fc0"));
context.setProgramConstantsFromVector("fragment", 0, [1, 0, 1, 1]);
context.clear();
context.drawTriangles(indices);
const bitmap = new BitmapData(32, 32);
context.drawToBitmapData(bitmap);
context.present();
postMessage(bitmap.getPixel(16, 16));
