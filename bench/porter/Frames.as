package
{
	import flash.display3D.*;
	import flash.display3D.textures.Texture;
	import flash.geom.Matrix3D;
	import flash.geom.Vector3D;

	/** The frames of the Objects and Materials workloads, as they would be written in ActionScript. */
	public class Frames
	{
		private var context:Context3D;
		private var indices:IndexBuffer3D;
		private var matrix:Matrix3D = new Matrix3D();

		public function Frames(context:Context3D, indices:IndexBuffer3D)
		{
			this.context = context;
			this.indices = indices;
		}

		public function objects(frame:int, program:Program3D, camera:Matrix3D, axis:Vector3D,
			xs:Vector.<Number>, ys:Vector.<Number>, zs:Vector.<Number>, tints:Vector.<Vector.<Number>>):void
		{
			context.clear();
			context.setProgram(program);
			for (var i:int = 0; i < tints.length; i++)
			{
				matrix.identity();
				matrix.appendRotation(frame + i, axis);
				matrix.appendTranslation(xs[i], ys[i], zs[i]);
				matrix.append(camera);
				context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX, 0, matrix, true);
				context.setProgramConstantsFromVector(Context3DProgramType.FRAGMENT, 0, tints[i]);
				context.drawTriangles(indices);
			}
			context.present();
		}

		public function materials(frame:int, programs:Vector.<Program3D>, textures:Vector.<Texture>,
			buffers:Vector.<VertexBuffer3D>, matrices:Vector.<Matrix3D>, tints:Vector.<Vector.<Number>>):void
		{
			context.clear();
			for (var i:int = 0; i < matrices.length; i++)
			{
				var odd:Boolean = i % 2 == 1;
				var vertices:VertexBuffer3D = buffers[i % 4];
				context.setProgram(programs[i % 8]);
				context.setTextureAt(0, textures[(i * 3 + frame) % 8]);
				context.setVertexBufferAt(0, vertices, 0, Context3DVertexBufferFormat.FLOAT_2);
				context.setVertexBufferAt(1, vertices, 2, Context3DVertexBufferFormat.FLOAT_2);
				context.setBlendFactors(Context3DBlendFactor.ONE,
					odd ? Context3DBlendFactor.ONE : Context3DBlendFactor.ONE_MINUS_SOURCE_ALPHA);
				context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK,
					odd ? Context3DCompareMode.EQUAL : Context3DCompareMode.ALWAYS,
					odd ? Context3DStencilAction.KEEP : Context3DStencilAction.SET);
				context.setStencilReferenceValue(odd ? 0 : 1);
				context.setCulling(odd ? Context3DTriangleFace.BACK : Context3DTriangleFace.NONE);
				context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX, 0, matrices[i], true);
				context.setProgramConstantsFromVector(Context3DProgramType.FRAGMENT, 0, tints[i]);
				context.drawTriangles(indices);
			}
			context.present();
		}
	}
}
