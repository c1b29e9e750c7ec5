import { coachTasks } from "@wordie/play/coach-tasks";
import { serve } from "../workers/serve.ts";

serve(coachTasks);
