import { ArgumentError, errorsFrom } from "../../../as3/errors.ts";
import { IllegalOperationError } from "../../errors/IllegalOperationError.ts";

export const shaderError = /* @__PURE__ */ errorsFrom({
  2162: [ArgumentError, "The Shader output type is not compatible for this operation."],
  2164: [ArgumentError, "The Shader input %1 is missing or an unsupported type."],
  2165: [ArgumentError, "The Shader input %1 does not have enough data."],
  2166: [ArgumentError, "The Shader input %1 lacks valid dimensions."],
  2167: [ArgumentError, "The Shader does not have the required number of inputs for this operation."],
  2171: [ArgumentError, "The Shader object contains no byte code to execute."],
  2172: [IllegalOperationError, "The ShaderJob is already running or finished."],
});
