/** Who calls whom: by the address or the name in an error, and by the callers' environments. */

import {
  append,
  type Cluster,
  distinctEntities,
  type Entity,
  entityKey,
  flatMap,
  Namesakes,
  placeOf,
  refOf,
  sameNamespace,
  serviceNamedBy,
  shareEntity,
} from "@k8slog/cluster";
import { type Address, readAddresses } from "@k8slog/parse";
import type { Citation } from "@k8slog/parse/kubectl/object-state";
import { remembered } from "@k8slog/parse/message/memo";
import { type CallFailure, callFailureIn, portsSpokenOf } from "../model/call-failures.ts";
import { type Call, callsIn, stemOf } from "./environment.ts";

export interface Callees {
  /** Services, or pods that were called by their own address. */
  callees: Entity[];
  address: Address | undefined;
  /** The message names none, so these are all that its writer is set up to call. */
  isGuess: boolean;
}

export interface FailedCall extends Callees {
  /** A pod, or a workload whose log it is. */
  caller: Entity;
  failure: CallFailure;
  /** It has been in its log from the start, beside routine work. */
  isChronic: boolean;
  at: Citation;
}

const LOOPBACK = /^(localhost|127\.)/;
const RESOLVER_PORT = 53;
const FIRST_EPHEMERAL_PORT = 32_768;
const LONGEST_READ = 1500;

/** Every replica of a caller, and each of its runs, has the same errors. */
const addressesIn = remembered(readAddresses);
const failureIn = remembered((text) => callFailureIn(text.slice(0, LONGEST_READ)));

export class CallGraph {
  readonly calls: Call[];
  private readonly byCaller = new Namesakes<Call>(({ callers }) => callers[0]?.namespace);
  private readonly byCallee = new Namesakes<Call>(({ service }) => service?.namespace);
  private readonly byStem = new Map<string, Entity[]>();
  private readonly behind = new Map<string, Entity[]>();
  private readonly byPort = new Map<number, Entity[]>();

  constructor(private readonly cluster: Cluster) {
    this.calls = callsIn(cluster);
    for (const call of this.calls) {
      this.byCaller.add(call.caller, call);
      if (call.service) this.byCallee.add(call.service.name, call);
    }
    for (const service of cluster.all("Service")) {
      append(this.byStem, stemOf(service.name), refOf(service));
      for (const { port } of service.ports ?? []) append(this.byPort, port, refOf(service));
    }
  }

  /** Unset when the text is no failure of a call. */
  failedCall(text: string, caller: Entity): Omit<FailedCall, "isChronic" | "at"> | undefined {
    const failure = failureIn(text);
    if (!failure) return undefined;
    const { callees, address, isGuess } = this.calleesIn(text, caller);
    return { caller, failure, callees, address, isGuess };
  }

  calleesIn(text: string, caller: Entity): Callees {
    const own = placeOf([caller], this.cluster).workloads;
    const isOther = (callee: Entity): boolean => !shareEntity(own, this.workloadsBehind(callee));
    const addresses = addressesIn(text).filter(({ port = 0 }) => port !== RESOLVER_PORT && port < FIRST_EPHEMERAL_PORT);
    const resolved = flatMap(addresses, (address) => {
      const callee = this.calleeAt(address, caller);
      return callee && isOther(callee) ? [{ address, callee }] : [];
    });
    if (resolved.length > 0)
      return {
        callees: distinctEntities(resolved.map(({ callee }) => callee)),
        address: resolved[0]?.address,
        isGuess: false,
      };
    // A proxy beside the program that has answered has only passed on another's failure.
    const isPassedOn = ({ host }: Address): boolean => LOOPBACK.test(host) && !failureIn(text)?.connects;
    const [address] = addresses.filter((each) => this.calleeAt(each, caller) === undefined && !isPassedOn(each));
    if (address) {
      // With no Service in sight, a short name still fits the workload of that name.
      const named = serviceNamedBy(address.host);
      return {
        callees: named ? [{ kind: named.kind, name: named.name, namespace: named.namespace ?? caller.namespace }] : [],
        address,
        isGuess: false,
      };
    }
    const usual = this.callsBy(caller).flatMap(({ service }) =>
      service && this.cluster.find(service) ? [service] : [],
    );
    const named = this.namedIn(text.slice(0, LONGEST_READ), caller, usual).filter(isOther);
    return {
      callees: named.length > 0 ? named : distinctEntities(usual).filter(isOther),
      address: undefined,
      isGuess: named.length === 0,
    };
  }

  /** The addresses in its environment. */
  callsBy(caller: Entity): readonly Call[] {
    return this.byCaller.get((this.cluster.workloadOf(caller) ?? caller).name, caller.namespace);
  }

  /** How many workloads have its address in their environment. */
  countCallers(callee: Entity): number {
    return new Set(this.byCallee.get(callee.name, callee.namespace).map(({ caller }) => caller)).size;
  }

  workloadsBehind(callee: Entity): readonly Entity[] {
    const key = entityKey(callee);
    const workloads = this.behind.get(key) ?? this.findWorkloads(callee);
    this.behind.set(key, workloads);
    return workloads;
  }

  private findWorkloads(callee: Entity): Entity[] {
    const service = this.cluster.find(callee);
    const selected = service ? this.cluster.joins.workloadsSelectedBy(service) : [];
    const { workloads } = placeOf([callee, ...selected.map(refOf)], this.cluster);
    return workloads.length > 0 ? workloads : [callee];
  }

  private calleeAt({ host, port }: Address, { namespace }: Entity): Entity | undefined {
    const pod = port === undefined ? undefined : this.cluster.joins.podWithIp(host);
    return this.cluster.serviceAt(host, namespace) ?? (pod && refOf(pod));
  }

  /** By the kind of server that it speaks of, or else by name. What the caller is set up to call is likelier. */
  private namedIn(text: string, { namespace }: Entity, usual: readonly Entity[]): Entity[] {
    const servers = portsSpokenOf(text).flatMap((port) => this.byPort.get(port) ?? []);
    const words = new Set(text.split(/[^\w-]+/).map(stemOf));
    for (const found of [servers, [...words].flatMap((word) => this.byStem.get(word) ?? [])]) {
      const known = found.filter((service) => shareEntity([service], usual));
      const near = found.filter((service) => sameNamespace(service.namespace, namespace));
      if (near.length + known.length > 0) return distinctEntities(known.length > 0 ? known : near);
    }
    return [];
  }
}
