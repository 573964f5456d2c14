import type { Ruleset } from '../engine/contract/ruleset';
import { Board, type GmTools, type Tools } from './board';
import type { TableLink } from './connection/session';
import { Suggestion } from './planning/suggestion';
import { AddTool } from './tools/add';
import { EditTool } from './tools/edit';
import { FogTool } from './tools/fog';

/** A board with the GM's tools and the autopilot's suggestions, which no other screen downloads. */
export class GmBoard extends Board {
  declare readonly tools: Tools & GmTools;
  readonly suggestion = new Suggestion(this);

  constructor(link: TableLink, ruleset: Ruleset) {
    super(link, ruleset);
    this.tools.add = new AddTool(this);
    this.tools.fog = new FogTool(this);
    this.tools.edit = new EditTool(this);
  }

  /** Has the GM draw an area, and then gives back the tool that was in hand. It gives the area's id, or null if they gave up. */
  async drawArea(): Promise<string | null> {
    const before = this.picked.value;
    this.pick('edit');
    const area = await this.tools.edit.drawArea();
    if (this.picked.value === 'edit' && (area || this.tools.edit.mode.value === 'select')) this.pick(before);
    return area;
  }

  protected override dropWork(): void {
    const { edit, fog } = this.tools;
    this.pointers.cancelAll();
    // Before the tool is put down, which would build them.
    edit.sketch.corners.value = [];
    edit.select(undefined);
    super.dropWork();
    this.suggestion.stop();
    fog.stroke.value = null;
    fog.at.value = null;
  }
}
