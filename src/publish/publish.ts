import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { BlogError, messageOf, Refusal } from "../base/errors.ts";
import type { Work } from "../base/host.ts";
import { t } from "../base/messages.ts";
import { formatDate, offsetAt } from "../post/dates.ts";
import { remindersOf } from "../profile/voice.ts";
import { readConfig, targetOf, type TargetConfig } from "../site/config.ts";
import { assumeSite } from "../site/discover.ts";
import { usersOf } from "../site/prepare/uses.ts";
import { Site } from "../site/site.ts";
import { basisOf, configHashOf, requireSameBasis, requireSameSources, voided } from "./basis.ts";
import { GitTarget } from "./git/target.ts";
import { isInFlight, Journal, PLAN_LIFETIME_MS, type Run } from "./journal.ts";
import type { Plan, PlanOutcome, PublishResult } from "./plan.ts";
import { keepPlacements, settleFiles } from "./settle.ts";
import { packPost, type Packed } from "./shipment.ts";
import type { Attempt, Proposal, Target } from "./target.ts";

export interface PublishOptions extends Work {
  /** A target's name in the config. Default: the first. */
  readonly target?: string;
  readonly now?: number;
}

/** How often a destination may move on under us before we give up. */
const MAX_SENDS = 3;

/** Works out what publishing the post at the absolute path `file` would do. */
export async function planPublish(known: Site, file: string, options: PublishOptions = {}): Promise<PlanOutcome> {
  requireTrust(known);
  const { now = Date.now() } = options;
  const path = known.files.relative(file);
  if (known.host.unsavedText(file) !== undefined) throw new Refusal(t("{0} has unsaved changes. Save it first.", path));

  return Journal.use(known, now, options, async (journal) => {
    const unfinished = await findUnfinished(known, journal, path);
    if (unfinished) return unfinished;

    options.progress?.(t("Checking the post…"));
    const site = await readAgain(known, options);
    // Asking twice gives the same plan, so that a second look does not void the first.
    const earlier = journal.runsFor(path).find((run) => run.stage === "planned" && isRecent(site, run, now));
    const plannedAt = earlier?.plannedAt ?? now;
    const packed = await packPost(site, path, plannedAt, options);
    if (packed.state === "blocked") return packed;

    const proposal = await propose(site, packed, options);
    if (proposal.files.length === 0) {
      const { remote, branch } = proposal.destination;
      const message = t("{0}/{1} already has this version of {2}.", remote, branch, path);
      // What a dead process had begun to send may have arrived just now.
      return (await findUnfinished(site, journal, path)) ?? { state: "up-to-date", message };
    }
    const basis = basisOf(site, packed, proposal);
    const same =
      earlier?.plan.commitMessage === proposal.message && isDeepStrictEqual(earlier.basis, basis) ? earlier : undefined;
    const plan = planOf(same?.plan.id ?? randomBytes(6).toString("hex"), site, packed, proposal);
    const { path: destination } = packed.prepared.shipped;
    await journal.save({
      attempts: [],
      placements: [],
      ...same,
      plan,
      stage: "planned",
      plannedAt,
      path: destination,
      basis,
    });
    return { state: "planned", plan };
  });
}

/** Carries out a plan that the author has confirmed, or what is left of it. */
export async function confirmPublish(
  site: Site,
  file: string,
  planId: string,
  options: PublishOptions = {},
): Promise<PublishResult> {
  requireTrust(site);
  const { now = Date.now() } = options;
  const path = site.files.relative(file);
  return Journal.use(site, now, options, async (journal) => {
    const run = journal.runsFor(path).find(({ plan }) => plan.id === planId);
    if (!run) throw voided(t("{0} has no plan with this id; it may have expired or been replaced.", path));
    if (run.stage === "done") throw new Refusal(t("This plan was already carried out, as {0}.", run.arrived?.id ?? ""));

    const arrived = (await findArrived(site, run)) ?? (await deliver(site, run, journal, { ...options, now }));
    // Readers can see the post now, so what follows cannot be cancelled.
    try {
      await journal.save(Object.assign(run, { arrived }));
      options.progress?.(t("Updating your folder…"));
      const target = await openTarget(site, run.plan.destination);
      const notes = [...(await settleFiles(site, run)), ...(await target.finish(arrived))];
      await journal.save({ ...run, stage: "done" });
      return { commit: arrived.id, file: site.files.absolute(run.path), url: run.plan.url, notes };
    } catch (error) {
      throw new BlogError(
        t(
          "The post was published, but your folder is not updated yet. Run Publish again to finish.\n{0}",
          messageOf(error),
        ),
      );
    }
  });
}

/** A failure uses the consent up. Only a run that died can go on under the same one. */
async function deliver(site: Site, run: Run, journal: Journal, options: PublishOptions & { now: number }) {
  if (run.stage === "void") throw voided(t("This plan was already used."));
  try {
    const age = options.now - run.plannedAt;
    if (Math.abs(age) >= PLAN_LIFETIME_MS) throw voided(t("This plan has expired."));
    for (let sends = 0; sends < MAX_SENDS; sends++) {
      const attempt = await sendOnce(site, run, journal, options);
      if (attempt) return attempt;
    }
    throw voided(t("The destination keeps changing."));
  } catch (error) {
    await journal.save(Object.assign(run, { stage: "void" }));
    // A reply can get lost after the destination has taken the post.
    const arrived = await findArrived(site, run).catch(() => {
      throw new BlogError(
        t(
          "It is not known whether the post arrived. Your draft is as it was. Run Publish again to find out.\n{0}",
          messageOf(error),
        ),
      );
    });
    if (arrived) return arrived;
    throw error;
  }
}

async function sendOnce(
  known: Site,
  run: Run,
  journal: Journal,
  options: PublishOptions,
): Promise<Attempt | undefined> {
  options.progress?.(t("Checking the post…"));
  requireSameSources(known, run);
  const site = await readAgain(known, options);
  if (configHashOf(site) !== run.basis.config) throw voided(t("The blog's config changed after the plan was made."));
  const packed = await packPost(site, run.plan.file, run.plannedAt, options);
  if (packed.state === "blocked") {
    const error = packed.check.findings.find(({ severity }) => severity === "error");
    throw voided(t("The post no longer passes the check: {0}", error?.message ?? ""));
  }
  const proposal = await propose(site, packed, options);
  requireSameBasis(run, proposal, basisOf(site, packed, proposal));

  options.progress?.(t("Preparing to send…"));
  run.placements = await keepPlacements(site, packed);
  const attempt = await proposal.build(run.plan.commitMessage);
  // Hooks take time, and may rewrite files.
  requireSameSources(site, run);
  run.attempts.push(attempt);
  await journal.save(run);
  options.progress?.(t("Sending…"));
  return (await proposal.send(attempt)) === "sent" ? attempt : undefined;
}

/** The plan of a run whose post arrived, and which stopped before it had updated the author's folder. */
async function findUnfinished(site: Site, journal: Journal, path: string): Promise<PlanOutcome | undefined> {
  for (const run of journal.runsFor(path).filter(isInFlight)) {
    // An old destination that is gone must not block a new one. The same one fails again when it is read for the plan.
    if (!(await findArrived(site, run).catch(() => undefined))) continue;
    const note = t("This was already sent by a run that stopped early. Confirming only updates your own folder.");
    return { state: "planned", plan: { ...run.plan, notes: [note] } };
  }
  return undefined;
}

async function findArrived(site: Site, run: Run): Promise<Attempt | undefined> {
  if (run.arrived || run.attempts.length === 0) return run.arrived;
  const target = await openTarget(site, run.plan.destination);
  for (const attempt of run.attempts) if (await target.hasArrived(attempt)) return attempt;
  return undefined;
}

async function propose(site: Site, { shipment }: Packed, options: PublishOptions): Promise<Proposal> {
  options.progress?.(t("Reading the destination…"));
  const target = await openTarget(site, targetOf(site.config, options.target));
  return target.propose(shipment, options.signal);
}

function openTarget(site: Site, config: TargetConfig): Promise<Target> {
  return GitTarget.open(site, config);
}

function planOf(id: string, site: Site, { prepared, shipment, check, url }: Packed, proposal: Proposal): Plan {
  const { source, shipped } = prepared;
  const changedMedia = proposal.files.filter(({ path, change }) => change === "changed" && path !== shipped.path);
  const users = usersOf(
    site,
    changedMedia.map(({ path }) => path),
    source.path,
  );
  return {
    id,
    title: shipment.title,
    file: source.path,
    files: proposal.files.map((file) =>
      users.get(file.path)?.length ? { ...file, alsoUsedBy: users.get(file.path) } : file,
    ),
    frontmatter: prepared.fields,
    destination: proposal.destination,
    commitMessage: proposal.message,
    url,
    check: {
      score: check.score,
      warnings: check.findings.filter(({ severity }) => severity === "warning").length,
      unverified: check.unverified.length,
    },
    notes: [
      ...prepared.notes,
      ...proposal.notes,
      ...remindersOf(site).map((line) => t("Your own reminder: {0}", line)),
    ],
  };
}

function requireTrust({ host }: Site): void {
  if (!host.isTrusted()) throw new Refusal(t("Publishing runs git and its hooks. Trust this workspace first."));
}

/** The caller's site may be behind the disk. */
async function readAgain({ root, home, host }: Site, work: Work): Promise<Site> {
  return Site.open(assumeSite(root, await readConfig(home), home), host, work);
}

function isRecent(site: Site, { plannedAt }: Run, now: number): boolean {
  const dayOf = (instant: number) => formatDate(instant, "YYYY-MM-DD", offsetAt(instant, site.layout.timeZone));
  return plannedAt <= now && now - plannedAt < PLAN_LIFETIME_MS / 2 && dayOf(plannedAt) === dayOf(now);
}
