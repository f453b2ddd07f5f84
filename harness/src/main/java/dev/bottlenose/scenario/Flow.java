package dev.bottlenose.scenario;

import java.util.List;

/** Requests that one connection sends in order, such as create, read, update, delete. Most flows have one step. */
public record Flow(int weight, List<Request> steps) {}
