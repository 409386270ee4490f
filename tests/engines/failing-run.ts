import { fromRoot } from "../../tools/paths";
import { testLogic, type LogicEngine } from "./logic";

testLogic(process.argv[2] as LogicEngine, [fromRoot("tests", "engines", "failing.logic.ts")]);
