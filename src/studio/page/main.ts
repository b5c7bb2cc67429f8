// Puts the page together. The map comes after the bars that decide its size, and before all that is drawn on it.
import { mountConnection } from "./connection.ts";
import { mountDrawing } from "./drawing/main.ts";
import { mountFiles } from "./files.ts";
import { sketch } from "./form.ts";
import { mountPanels, mountTheme } from "./frame.ts";
import { mountGrid } from "./grid.ts";
import { mountInstall } from "./install.ts";
import { mountJobBar } from "./job_bar.ts";
import { mountLegend, mountLog } from "./legend_and_log.ts";
import { mountMap } from "./map.ts";
import { mountNotices } from "./notices.ts";
import { mountPictures } from "./pictures.ts";
import { mountReadout } from "./readout.ts";
import { mountReport } from "./report.ts";
import { mountSettings } from "./settings_panel.ts";
import { followStatus, shownMap } from "./status.ts";
import { mountKeys, mountToolbar } from "./toolbar.ts";
import { mountWalk } from "./walk/main.ts";
import { mountGallery, mountWelcome } from "./welcome.ts";
import { mountWorks } from "./works.ts";

mountNotices();
mountTheme();
mountPanels();
mountFiles();
mountSettings();
mountGallery();

await followStatus();
mountConnection();
mountJobBar();
mountInstall();
mountLog();
mountToolbar();
mountWelcome();
mountMap();
mountPictures();
mountGrid();
mountReadout();
mountLegend();
mountReport();
mountWorks();
mountDrawing();
mountWalk();
mountKeys();

if (!shownMap.value) sketch();
