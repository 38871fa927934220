; Generated from crates/llvm-z80/tests/translate/kernels/programs.rs by scripts/generate-ir.
target triple = "msp430-unknown-none-elf"

@"BOXES" = global [121 x i8] zeroinitializer, align 1
@"FLOOD" = global [513 x i8] zeroinitializer, align 1
@"PHYSICS" = global [160 x i8] zeroinitializer, align 2
@"SIEVE" = global [8002 x i8] zeroinitializer, align 2
@"SORT" = global [48 x i8] zeroinitializer, align 1
@"STATES" = global [52 x i8] zeroinitializer, align 2
@"TILES" = global [2368 x i8] zeroinitializer, align 2

define void @"boxes"() #0 {
  br label %1
1:
  %2 = phi i16 [ 0, %0 ], [ %6, %10 ]
  %3 = icmp eq i16 %2, 40
  br i1 %3, label %54, label %4
4:
  %5 = getelementptr nuw i8, ptr @"BOXES", i16 %2
  %6 = add nuw nsw i16 %2, 5
  %7 = getelementptr nuw i8, ptr %5, i16 4
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %10, label %11
10:
  br label %1
11:
  %12 = getelementptr nuw i8, ptr %5, i16 3
  %13 = load i8, ptr %5, align 1
  %14 = getelementptr nuw i8, ptr %5, i16 2
  %15 = load i8, ptr %14, align 1
  %16 = add i8 %15, %13
  %17 = getelementptr nuw i8, ptr %5, i16 1
  %18 = load i8, ptr %17, align 1
  %19 = load i8, ptr %12, align 1
  %20 = add i8 %19, %18
  br label %21
21:
  %22 = phi ptr [ getelementptr nuw (i8, ptr @"BOXES", i16 40), %11 ], [ %25, %46 ]
  %23 = icmp eq ptr %22, getelementptr nuw (i8, ptr @"BOXES", i16 120)
  br i1 %23, label %10, label %24
24:
  %25 = getelementptr nuw i8, ptr %22, i16 5
  %26 = getelementptr nuw i8, ptr %22, i16 4
  %27 = load i8, ptr %26, align 1
  %28 = icmp eq i8 %27, 0
  br i1 %28, label %46, label %29
29:
  %30 = load i8, ptr %22, align 1
  %31 = getelementptr nuw i8, ptr %22, i16 2
  %32 = load i8, ptr %31, align 1
  %33 = add i8 %32, %30
  %34 = icmp ult i8 %13, %33
  %35 = icmp ult i8 %30, %16
  %36 = select i1 %34, i1 %35, i1 false
  br i1 %36, label %37, label %46
37:
  %38 = getelementptr nuw i8, ptr %22, i16 1
  %39 = load i8, ptr %38, align 1
  %40 = getelementptr nuw i8, ptr %22, i16 3
  %41 = load i8, ptr %40, align 1
  %42 = add i8 %41, %39
  %43 = icmp ult i8 %18, %42
  %44 = icmp ult i8 %39, %20
  %45 = select i1 %43, i1 %44, i1 false
  br i1 %45, label %47, label %46
46:
  br label %21
47:
  %48 = phi ptr [ %22, %37 ]
  %49 = phi i8 [ %27, %37 ]
  %50 = getelementptr nuw i8, ptr %48, i16 4
  %51 = add i8 %49, -1
  store i8 %51, ptr %50, align 1
  store i8 0, ptr %7, align 1
  %52 = load i8, ptr getelementptr nuw (i8, ptr @"BOXES", i16 120), align 1
  %53 = add i8 %52, 1
  store i8 %53, ptr getelementptr nuw (i8, ptr @"BOXES", i16 120), align 1
  br label %10
54:
  ret void
}

define void @"flood"() #1 {
  %1 = alloca [8 x i8], align 2
  %2 = load i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 512), align 1
  store i8 %2, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), align 1
  %3 = zext i8 %2 to i16
  %4 = getelementptr nuw i8, ptr @"FLOOD", i16 %3
  store i8 1, ptr %4, align 1
  %5 = getelementptr nuw i8, ptr %1, i16 4
  br label %6
6:
  %7 = phi i8 [ 1, %0 ], [ %35, %34 ]
  %8 = phi i8 [ 0, %0 ], [ %36, %34 ]
  %9 = icmp eq i8 %8, %7
  br i1 %9, label %44, label %10
10:
  %11 = zext i8 %8 to i16
  %12 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), i16 %11
  %13 = load i8, ptr %12, align 1
  %14 = zext i8 %13 to i16
  %15 = getelementptr nuw i8, ptr @"FLOOD", i16 %14
  %16 = load i8, ptr %15, align 1
  %17 = add i8 %16, 1
  store i64 -1148137525219164160, ptr %1, align 2
  br label %18
18:
  %19 = phi i16 [ %38, %37 ], [ 0, %10 ]
  %20 = phi i8 [ %43, %37 ], [ %7, %10 ]
  br label %21
21:
  %22 = phi i16 [ %19, %18 ], [ %25, %24 ]
  %23 = icmp eq i16 %22, 4
  br i1 %23, label %34, label %24
24:
  %25 = add nuw nsw i16 %22, 1
  %26 = icmp ult i16 %22, 4
  %27 = getelementptr nuw i8, ptr %5, i16 %22
  %28 = load i8, ptr %27, align 1
  %29 = add i8 %28, %13
  %30 = zext i8 %29 to i16
  %31 = getelementptr nuw i8, ptr @"FLOOD", i16 %30
  %32 = load i8, ptr %31, align 1
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %37, label %21
34:
  %35 = phi i8 [ %20, %21 ]
  %36 = add i8 %8, 1
  br label %6
37:
  %38 = phi i16 [ %25, %24 ]
  %39 = phi i8 [ %29, %24 ]
  %40 = phi ptr [ %31, %24 ]
  store i8 %17, ptr %40, align 1
  %41 = zext i8 %20 to i16
  %42 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"FLOOD", i16 256), i16 %41
  store i8 %39, ptr %42, align 1
  %43 = add i8 %20, 1
  br label %18
44:
  ret void
}

define void @"physics"() #2 {
  br label %1
1:
  %2 = phi i16 [ 0, %0 ], [ %6, %10 ]
  %3 = icmp eq i16 %2, 160
  br i1 %3, label %34, label %4
4:
  %5 = getelementptr nuw i8, ptr @"PHYSICS", i16 %2
  %6 = add nuw nsw i16 %2, 10
  %7 = getelementptr nuw i8, ptr %5, i16 8
  %8 = load i8, ptr %7, align 2
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %11, label %10
10:
  br label %1
11:
  %12 = getelementptr nuw i8, ptr %5, i16 6
  %13 = load i16, ptr %12, align 2
  %14 = add i16 %13, 3
  %15 = call i16 @llvm.smin.i16(i16 %14, i16 96)
  store i16 %15, ptr %12, align 2
  %16 = getelementptr nuw i8, ptr %5, i16 4
  %17 = load i16, ptr %16, align 2
  %18 = load i16, ptr %5, align 2
  %19 = add i16 %18, %17
  store i16 %19, ptr %5, align 2
  %20 = icmp ult i16 %19, 3840
  br i1 %20, label %23, label %21
21:
  %22 = sub i16 0, %17
  store i16 %22, ptr %16, align 2
  store i16 %18, ptr %5, align 2
  br label %23
23:
  %24 = getelementptr nuw i8, ptr %5, i16 2
  %25 = load i16, ptr %24, align 2
  %26 = add i16 %25, %15
  store i16 %26, ptr %24, align 2
  %27 = icmp sgt i16 %26, 2815
  br i1 %27, label %28, label %10
28:
  store i16 2816, ptr %24, align 2
  %29 = ashr i16 %15, 2
  %30 = sub i16 %29, %15
  store i16 %30, ptr %12, align 2
  %31 = getelementptr nuw i8, ptr %5, i16 9
  %32 = load i8, ptr %31, align 1
  %33 = add i8 %32, 1
  store i8 %33, ptr %31, align 1
  br label %10
34:
  ret void
}

define void @"sieve"() #2 {
  br label %1
1:
  %2 = phi i16 [ 4, %0 ], [ %18, %14 ]
  %3 = phi i16 [ 2, %0 ], [ %19, %14 ]
  %4 = phi i16 [ 7998, %0 ], [ %15, %14 ]
  %5 = icmp samesign ult i16 %2, 8000
  br i1 %5, label %6, label %27
6:
  %7 = getelementptr nuw i8, ptr @"SIEVE", i16 %3
  %8 = load i8, ptr %7, align 1
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %14, label %10
10:
  %11 = phi i16 [ %26, %20 ], [ %2, %6 ]
  %12 = phi i16 [ %25, %20 ], [ %4, %6 ]
  %13 = icmp samesign ult i16 %11, 8000
  br i1 %13, label %20, label %14
14:
  %15 = phi i16 [ %4, %6 ], [ %12, %10 ]
  %16 = shl nuw nsw i16 %3, 1
  %17 = add nuw nsw i16 %2, 1
  %18 = add nuw nsw i16 %17, %16
  %19 = add nuw nsw i16 %3, 1
  br label %1
20:
  %21 = getelementptr nuw i8, ptr @"SIEVE", i16 %11
  %22 = load i8, ptr %21, align 1
  %23 = xor i8 %22, 1
  %24 = zext nneg i8 %23 to i16
  %25 = sub i16 %12, %24
  store i8 1, ptr %21, align 1
  %26 = add nuw nsw i16 %11, %3
  br label %10
27:
  %28 = phi i16 [ %4, %1 ]
  store i16 %28, ptr getelementptr nuw (i8, ptr @"SIEVE", i16 8000), align 2
  ret void
}

define void @"sort"() #2 {
  br label %1
1:
  %2 = phi i16 [ 1, %0 ], [ %5, %18 ]
  %3 = icmp samesign ult i16 %2, 24
  br i1 %3, label %4, label %27
4:
  %5 = add nuw nsw i16 %2, 1
  %6 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %2
  %7 = load i8, ptr %6, align 1
  %8 = getelementptr nuw i8, ptr %6, i16 1
  %9 = load i8, ptr %8, align 1
  br label %10
10:
  %11 = phi i16 [ %2, %4 ], [ %14, %22 ]
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %18, label %13
13:
  %14 = add nsw i16 %11, -1
  %15 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %14
  %16 = load i8, ptr %15, align 1
  %17 = icmp ugt i8 %16, %7
  br i1 %17, label %22, label %18
18:
  %19 = phi i16 [ %11, %13 ], [ 0, %10 ]
  %20 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %19
  store i8 %7, ptr %20, align 1
  %21 = getelementptr nuw i8, ptr %20, i16 1
  store i8 %9, ptr %21, align 1
  br label %1
22:
  %23 = getelementptr nuw i8, ptr %15, i16 1
  %24 = load i8, ptr %23, align 1
  %25 = getelementptr nuw { i8, i8 }, ptr @"SORT", i16 %11
  store i8 %16, ptr %25, align 1
  %26 = getelementptr nuw i8, ptr %25, i16 1
  store i8 %24, ptr %26, align 1
  br label %10
27:
  ret void
}

define void @"states"() #2 {
  br label %1
1:
  %2 = phi ptr [ getelementptr nuw (i8, ptr @"STATES", i16 4), %0 ], [ %5, %46 ]
  %3 = icmp eq ptr %2, getelementptr nuw (i8, ptr @"STATES", i16 52)
  br i1 %3, label %79, label %4
4:
  %5 = getelementptr nuw i8, ptr %2, i16 3
  %6 = getelementptr nuw i8, ptr %2, i16 2
  %7 = load i8, ptr %6, align 1
  %8 = load i8, ptr getelementptr nuw (i8, ptr @"STATES", i16 2), align 2
  %9 = zext i8 %7 to i32
  %10 = zext i8 %8 to i32
  %11 = sub nsw i32 %9, %10
  %12 = call i32 @llvm.abs.i32(i32 %11, i1 true)
  %13 = trunc nuw i32 %12 to i8
  %14 = load i8, ptr %2, align 1
  %15 = getelementptr nuw i8, ptr %2, i16 1
  switch i8 %14, label %16 [
    i8 0, label %17
    i8 1, label %20
    i8 2, label %22
    i8 3, label %24
    i8 4, label %27
  ]
16:
  unreachable
17:
  %18 = load i8, ptr %15, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %33, label %44
20:
  %21 = icmp ult i8 %13, 40
  br i1 %21, label %46, label %49
22:
  %23 = icmp ult i8 %13, 8
  br i1 %23, label %46, label %56
24:
  %25 = load i8, ptr %15, align 1
  %26 = icmp eq i8 %25, 3
  br i1 %26, label %74, label %77
27:
  %28 = load i8, ptr %15, align 1
  %29 = icmp eq i8 %28, 0
  %30 = add i8 %28, -1
  %31 = select i1 %29, i8 20, i8 %30
  %32 = select i1 %29, i8 2, i8 4
  br label %46
33:
  %34 = load i16, ptr @"STATES", align 2
  %35 = shl i16 %34, 7
  %36 = xor i16 %35, %34
  %37 = lshr i16 %36, 9
  %38 = xor i16 %37, %36
  %39 = shl i16 %38, 8
  %40 = xor i16 %39, %38
  store i16 %40, ptr @"STATES", align 2
  %41 = and i16 %38, 1
  %42 = icmp eq i16 %41, 0
  %43 = select i1 %42, i8 1, i8 -1
  br label %46
44:
  %45 = add i8 %18, -1
  br label %46
46:
  %47 = phi i8 [ %43, %33 ], [ %45, %44 ], [ %31, %27 ], [ %55, %49 ], [ 50, %20 ], [ %68, %59 ], [ %73, %69 ], [ 10, %74 ], [ %78, %77 ], [ 0, %22 ]
  %48 = phi i8 [ 1, %33 ], [ 0, %44 ], [ %32, %27 ], [ 1, %49 ], [ 2, %20 ], [ 0, %59 ], [ 2, %69 ], [ 4, %74 ], [ 3, %77 ], [ 3, %22 ]
  store i8 %48, ptr %2, align 1
  store i8 %47, ptr %15, align 1
  br label %1
49:
  %50 = load i8, ptr %15, align 1
  %51 = add i8 %50, %7
  store i8 %51, ptr %6, align 1
  %52 = add i8 %51, -16
  %53 = icmp ult i8 %52, -48
  %54 = sub i8 0, %50
  %55 = select i1 %53, i8 %50, i8 %54
  br label %46
56:
  %57 = load i8, ptr %15, align 1
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %69
59:
  %60 = load i16, ptr @"STATES", align 2
  %61 = shl i16 %60, 7
  %62 = xor i16 %61, %60
  %63 = lshr i16 %62, 9
  %64 = xor i16 %63, %62
  %65 = shl i16 %64, 8
  %66 = xor i16 %65, %64
  store i16 %66, ptr @"STATES", align 2
  %67 = trunc i16 %64 to i8
  %68 = and i8 %67, 31
  br label %46
69:
  %70 = icmp ult i8 %7, %8
  %71 = select i1 %70, i8 2, i8 -2
  %72 = add i8 %71, %7
  store i8 %72, ptr %6, align 1
  %73 = add i8 %57, -1
  br label %46
74:
  %75 = load i8, ptr getelementptr nuw (i8, ptr @"STATES", i16 3), align 1
  %76 = call i8 @llvm.usub.sat.i8(i8 %75, i8 1)
  store i8 %76, ptr getelementptr nuw (i8, ptr @"STATES", i16 3), align 1
  br label %46
77:
  %78 = add i8 %25, 1
  br label %46
79:
  ret void
}

define void @"tiles"() #3 {
  br label %1
1:
  %2 = phi ptr [ getelementptr nuw (i8, ptr @"TILES", i16 2304), %0 ], [ %5, %76 ]
  %3 = icmp eq ptr %2, getelementptr nuw (i8, ptr @"TILES", i16 2368)
  br i1 %3, label %77, label %4
4:
  %5 = getelementptr nuw i8, ptr %2, i16 4
  %6 = load i16, ptr %2, align 2
  %7 = getelementptr nuw i8, ptr %2, i16 2
  %8 = load i8, ptr %7, align 2
  %9 = icmp ult i16 %6, 512
  br i1 %9, label %11, label %10
10:
  call void @llvm.trap()
  unreachable
11:
  %12 = add i8 %8, 16
  %13 = lshr i16 %6, 3
  %14 = lshr i8 %12, 3
  %15 = zext nneg i8 %14 to i16
  %16 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %15
  %17 = getelementptr nuw i8, ptr %16, i16 %13
  %18 = load i8, ptr %17, align 1
  %19 = zext i8 %18 to i16
  %20 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %19
  %21 = load i8, ptr %20, align 1
  %22 = and i8 %21, 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %39
24:
  %25 = icmp samesign ult i16 %6, 497
  br i1 %25, label %27, label %26
26:
  call void @llvm.trap()
  unreachable
27:
  %28 = add nuw nsw i16 %6, 15
  %29 = lshr i16 %28, 3
  %30 = getelementptr nuw i8, ptr %16, i16 %29
  %31 = load i8, ptr %30, align 1
  %32 = zext i8 %31 to i16
  %33 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %32
  %34 = load i8, ptr %33, align 1
  %35 = and i8 %34, 1
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %39
37:
  %38 = add i8 %8, 2
  store i8 %38, ptr %7, align 2
  br label %76
39:
  %40 = getelementptr nuw i8, ptr %2, i16 3
  %41 = load i8, ptr %40, align 1
  %42 = icmp slt i8 %41, 0
  %43 = select i1 %42, i16 -1, i16 16
  %44 = add nsw i16 %43, %6
  %45 = icmp ult i16 %44, 512
  br i1 %45, label %47, label %46
46:
  call void @llvm.trap()
  unreachable
47:
  %48 = lshr i16 %44, 3
  %49 = lshr i8 %8, 3
  %50 = zext nneg i8 %49 to i16
  %51 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %50
  %52 = getelementptr nuw i8, ptr %51, i16 %48
  %53 = load i8, ptr %52, align 1
  %54 = zext i8 %53 to i16
  %55 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %54
  %56 = load i8, ptr %55, align 1
  %57 = and i8 %56, 1
  %58 = icmp eq i8 %57, 0
  br i1 %58, label %59, label %74
59:
  %60 = add i8 %8, 15
  %61 = lshr i8 %60, 3
  %62 = zext nneg i8 %61 to i16
  %63 = getelementptr nuw [64 x i8], ptr @"TILES", i16 %62
  %64 = getelementptr nuw i8, ptr %63, i16 %48
  %65 = load i8, ptr %64, align 1
  %66 = zext i8 %65 to i16
  %67 = getelementptr nuw i8, ptr getelementptr nuw (i8, ptr @"TILES", i16 2048), i16 %66
  %68 = load i8, ptr %67, align 1
  %69 = and i8 %68, 1
  %70 = icmp eq i8 %69, 0
  br i1 %70, label %71, label %74
71:
  %72 = sext i8 %41 to i16
  %73 = add nsw i16 %6, %72
  store i16 %73, ptr %2, align 2
  br label %76
74:
  %75 = sub i8 0, %41
  store i8 %75, ptr %40, align 1
  br label %76
76:
  br label %1
77:
  ret void
}
