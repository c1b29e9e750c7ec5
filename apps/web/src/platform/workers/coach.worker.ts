import { coachTasks } from "@wordie/play/coach-tasks";
import { serve } from "./serve.ts";

serve(coachTasks);
