// The page's modules for the open project, by address.
import api from "./page/api.ts?text" with { type: "text" };
import changes from "./page/changes.ts?text" with { type: "text" };
import connection from "./page/connection.ts?text" with { type: "text" };
import differences from "./page/differences.ts?text" with { type: "text" };
import files from "./page/files.ts?text" with { type: "text" };
import form from "./page/form.ts?text" with { type: "text" };
import jobBar from "./page/job_bar.ts?text" with { type: "text" };
import notices from "./page/notices.ts?text" with { type: "text" };
import style from "./page/project.css" with { type: "text" };
import status from "./page/status.ts?text" with { type: "text" };

export const PROJECT_MODULES = {
  api,
  changes,
  connection,
  differences,
  files,
  form,
  "job_bar": jobBar,
  notices,
  status,
};
export const PROJECT_STYLE = style;
