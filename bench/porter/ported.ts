import Ported from "./Loops.as";
import { offerLoops } from "./loop-page.ts";

offerLoops(new Ported());
