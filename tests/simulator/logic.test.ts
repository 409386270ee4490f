import { testFailingRun } from "../engines/contract";
import { testLogic } from "../engines/logic";

testLogic("sim");
testFailingRun("sim");
