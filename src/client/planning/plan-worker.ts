import { PlanDesk, type Problems, type Query } from './planner-service';

let desk: PlanDesk;

self.onmessage = ({ data }: MessageEvent<{ problems: Problems } | { query: Query }>): void => {
  if ('problems' in data) desk = new PlanDesk(data.problems);
  else self.postMessage(desk.advise(data.query));
};
