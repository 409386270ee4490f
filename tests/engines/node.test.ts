import { testFailingRun } from "./contract";
import { testLogic } from "./logic";

testLogic("node");
testFailingRun("node");
