import { coachTasks } from "@wordie/play/coach/tasks";
import { serve } from "./connection.ts";

serve(coachTasks);
